from dataclasses import dataclass

from apps.cities.rules.messages import CityNews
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
    content, params, portrait = player.content, entry.params, None
    if "species" in params:
        portrait = art.species_portrait(content, params["species"], coat=params.get("coat", COMMON))
    elif "building" in params:
        portrait = art.building_portrait(content, params["building"], params.get("level", 1))
    elif entry.code in CityNews.__members__:
        portrait = art.mayor_portrait(content)
    when = ago(player.tick - entry.tick)
    return Line(
        entry.pk, tell(entry, content), when, _TONES.get(entry.code, ""), portrait, entry.code
    )
