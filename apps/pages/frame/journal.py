from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.cities.rules.messages import CityNews
from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import COMMON
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.parts import ago
from apps.zoo.models import JournalEntry
from apps.zoo.rules.messages import BIRTHS, ZooEvent
from apps.zoo.wording import tell

_TONES = {
    **{birth.name: "love" for birth in BIRTHS},
    ZooEvent.IN_DANGER.name: "bad",
    ZooEvent.DIED.name: "bad",
}


@dataclass(frozen=True)
class Line:
    id: int
    text: str
    when: str
    tone: str
    portrait: art.Portrait | None
    code: str


def line(player: PageContext, entry: JournalEntry) -> Line:
    content, code = player.content, entry.code
    portrait = portrait_of(content, code, entry.params)
    when = ago(player.tick - entry.tick)
    return Line(entry.pk, tell(entry, content), when, tone_of(code), portrait, code)


def tone_of(code: str) -> str:
    return _TONES.get(code, "")


def portrait_of(content: Catalogue, code: str, params: Mapping[str, Any]) -> art.Portrait | None:
    if "species" in params:
        return art.species_portrait(content, params["species"], coat=params.get("coat") or COMMON)
    if "building" in params:
        return art.building_portrait(content, params["building"], params.get("level", 1))
    return art.mayor_portrait(content) if code in CityNews.__members__ else None
