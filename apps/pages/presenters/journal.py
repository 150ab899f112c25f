from dataclasses import dataclass

from apps.cities.rules.messages import CityNews
from apps.game.wording import tell
from apps.pages.presenters import art
from apps.pages.presenters.parts import ago
from apps.pages.presenters.play import Play
from apps.zoo.models import JournalEntry
from apps.zoo.rules.messages import ZooEvent

_TONES = {
    ZooEvent.BORN.name: "love",
    ZooEvent.BORN_FOR_SALE.name: "love",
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


def line(play: Play, entry: JournalEntry) -> Line:
    content, params, portrait = play.content, entry.params, None
    if "species" in params:
        portrait = art.species_portrait(content, params["species"])
    elif "building" in params:
        portrait = art.building_portrait(content, params["building"], params.get("level", 1))
    elif entry.code in CityNews.__members__:
        portrait = art.mayor_portrait(content)
    when = ago(play.tick - entry.tick)
    return Line(
        entry.pk, tell(entry, content), when, _TONES.get(entry.code, ""), portrait, entry.code
    )
