from collections.abc import Mapping
from typing import Any

from django.utils.translation import pgettext

from apps.content.queries import live_content
from apps.genetics.rules.content import COMMON, Coat
from apps.wording.formats import local
from apps.wording.messages import Content


def coat_name(content: Content, key: str) -> str:
    return pgettext("coat", "Common") if key == COMMON else local(content.get(Coat, key).name)


def coat_parameter(content: Content | None, key: str, _: Mapping[str, Any]) -> str:
    return coat_name(content or live_content(), key)
