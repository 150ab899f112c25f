from collections.abc import Mapping
from typing import Any

from apps.cities.rules.content import CityEvent
from apps.content.queries import live_content
from apps.wording.formats import local
from apps.wording.messages import Content


def city_news(event: CityEvent, city_name: str) -> str:
    """A designer wrote the sentence, so it is not trusted to `format`."""
    return local(event.message).replace("{city}", city_name)


def news_parameter(content: Content | None, key: str, params: Mapping[str, Any]) -> str:
    return city_news((content or live_content()).get(CityEvent, key), params["site"])
