"""Animals that are not on the ground yet."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.genetics.rules.traits import AVERAGE_STARS
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Stars
from apps.pages.market.presenters.cards import status_of
from apps.pages.zoo.selection import Tool
from apps.wording.formats import money, real_time
from apps.zoo.rules import lodging
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class Waiting:
    animal: AnimalState
    portrait: art.Portrait
    status: str
    percent: int | None
    url: str
    selected: bool

    @property
    def stars(self) -> Stars | None:
        """Only where they set it apart."""
        return None if self.animal.stars == AVERAGE_STARS else Stars(self.animal.stars)


def tray(player: PageContext, *states: str) -> list[Waiting]:
    """Those that are ready come first."""
    states = states or tuple(set(Whereabouts) - {Whereabouts.PLACED})
    animals = sorted(player.estate.animals_in(*states), key=lambda animal: not animal.ready)
    return [waiting(player, animal) for animal in animals]


def waiting(player: PageContext, animal: AnimalState) -> Waiting:
    return Waiting(
        animal,
        art.animal_portrait(player.content, animal),
        *_status(player, animal),
        url=_url(player, animal),
        selected=player.selection.animal == animal.id,
    )


def _url(player: PageContext, animal: AnimalState) -> str:
    chosen = player.selection
    if chosen.arrange and animal.ready:
        return chosen.with_tool(Tool.MOVE, animal=animal.id)
    return chosen.instead(animal=animal.id, move=animal.ready)


def _status(player: PageContext, animal: AnimalState) -> tuple[str, int | None]:
    if animal.ready:
        return _("Ready to place"), None
    if lot := player.lots.get(animal.id):
        words = _("{price} · {status}")
        return words.format(price=money(lot.price), status=status_of(player, lot)), None
    if animal.state == Whereabouts.FOR_SALE:
        return _("In a sale slot") if animal.growing else _("Not sold"), None
    if animal.state == Whereabouts.WAITING:
        return _("In the truck, waiting for room"), None
    if animal.state == Whereabouts.WON:
        return _("Waiting for a truck"), None
    if animal.state == Whereabouts.TRANSIT:
        # Read after the estate, so the truck may just have been unloaded.
        trip = player.deliveries.get(animal.id)
        if trip and trip.left_at is not None and trip.arrives_at is not None:
            return _countdown(_("Arrives in {time}"), trip.left_at, player.tick, trip.arrives_at)
        return _("Arriving"), None
    words = _("Grows up in {time}") if animal.growing else _("Settles in {time}")
    ready_at = lodging.ready_at(player.estate, player.content, animal)
    return _countdown(words, animal.since, player.estate.zoo.clock, ready_at)


def _countdown(words: str, start: int, now: int, end: int) -> tuple[str, int]:
    done = min(100, 100 * (now - start) // max(1, end - start))
    return words.format(time=real_time(max(1, end - now))), done
