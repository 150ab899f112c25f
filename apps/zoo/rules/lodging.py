"""An animal's way through the zoo: truck, nursery or reception, sale slot, and out."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.traits import stars_for
from apps.world.rules.content import NamePool
from apps.zoo.rules import facilities, respites
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.messages import ZooEvent, ZooRefusal
from apps.zoo.rules.state import (
    GONE,
    IN_TRUCK,
    LODGED,
    AnimalState,
    Estate,
    Source,
    Whereabouts,
    ZooState,
)

_NAME_TRIES = 8
_PLAIN = Genome()


def add_animal(
    estate: Estate,
    content: Catalogue,
    species: str,
    source: Source,
    state: str,
    genome: Genome = _PLAIN,
    **details: Any,
) -> AnimalState:
    """All that are born in one zoo share an origin; any other animal is its own."""
    zoo = estate.zoo
    zoo.animals_received += 1
    serial = zoo.animals_received
    origin = estate.origin if source == Source.BORN else f"{source} {zoo.serial}.{serial}"
    names = content.get(NamePool, "animal").names(seeded(zoo.seed, "name", serial), _NAME_TRIES)
    in_use = {animal.name for animal in estate.animals}
    name = next((name for name in names if name not in in_use), names[0])
    animal = AnimalState(
        0, zoo.id, serial, species, name, origin, source, state, zoo.clock, **details
    )
    animal.tag = new_tag(zoo, serial)
    animal.coat, animal.carried, animal.genes = genome
    animal.stars = stars_for(content, sum(animal.traits))
    if source != Source.ZOO:
        animal.first_zoo_id, animal.first_tenure = zoo.id, zoo.tenure
    estate.animals.append(animal)
    return animal


def new_tag(zoo: ZooState, serial: int) -> str:
    # With the clock: a zoo restored from a backup uses serial numbers that a later save has.
    return f"{seeded(zoo.secret, 'tag', serial, zoo.clock).getrandbits(48):012x}"


def dice_for_genes(estate: Estate) -> Random:
    """For the next animal to be added. The same on every try, so that nothing rerolls it."""
    return seeded(estate.zoo.secret, "genes", estate.zoo.animals_received + 1)


def send(estate: Estate, animal: AnimalState, state: str) -> None:
    """Take an animal from wherever it is, with the dangers and the partner that it had there."""
    animal.state, animal.since = state, estate.zoo.clock
    animal.x = animal.y = None
    animal.ready = animal.listed = animal.missed_ration = animal.unseen = False
    respites.stop_dangers(estate.zoo, animal)
    if state == Whereabouts.PLACED:
        animal.baby = animal.grown = False
    if pair := estate.pair_of(animal):
        estate.pairs.remove(pair)
    if state in GONE:
        estate.animals.remove(animal)
        estate.departed.append(animal)


def hand_over(seller: Estate, buyer: Estate, animal: AnimalState) -> None:
    """It keeps its name, origin, genes and test, and takes the seller's reproduction score."""
    seller.animals.remove(animal)
    respites.stop_dangers(seller.zoo, animal)
    respites.change_clocks(animal, seller.zoo, buyer.zoo)
    buyer.zoo.animals_received += 1
    animal.zoo_id, animal.serial = buyer.zoo.id, buyer.zoo.animals_received
    animal.source, animal.carried_score = Source.ZOO, seller.zoo.reproduction_score
    animal.favourite = animal.renamed = animal.novel = animal.unmet = False
    buyer.animals.append(animal)
    send(buyer, animal, Whereabouts.WON)


def lodge_for(animal: AnimalState) -> Whereabouts:
    return Whereabouts.NURSERY if animal.baby else Whereabouts.RECEPTION


def free_places(estate: Estate, content: Catalogue, lodge: Whereabouts) -> int:
    return max(0, facilities.capacity(estate, content, Kind(lodge)) - len(estate.animals_in(lodge)))


def free_sale_slots(estate: Estate) -> int:
    return max(0, estate.zoo.sale_slots - len(estate.animals_in(Whereabouts.FOR_SALE)))


def idle_trucks(estate: Estate, content: Catalogue) -> int:
    trucks = facilities.capacity(estate, content, Kind.TRUCK)
    return max(0, trucks - len(estate.animals_in(*IN_TRUCK)))


def stay(estate: Estate, content: Catalogue, lodge: str, ticks: int) -> int:
    """A species' own delay, at the speed of the zoo's nursery or reception."""
    return round_up(ticks / facilities.best(estate, content, lodge).speed)


def ready_at(estate: Estate, content: Catalogue, animal: AnimalState) -> int:
    """When an animal in the nursery or the reception may leave it."""
    species = content.get(Species, animal.species)
    ticks = species.growth_ticks if animal.growing else species.reception_ticks
    return animal.since + stay(estate, content, animal.state, ticks)


def require_unlisted(animal: AnimalState) -> None:
    if animal.listed:
        raise Refusal(ZooRefusal.ON_A_LOT, **animal.named)


def require_at_hand(estate: Estate, content: Catalogue, animal: AnimalState) -> None:
    """Refuse an animal that is neither on a cell nor ready to go on one."""
    require_unlisted(animal)
    if animal.state == Whereabouts.WON:
        raise Refusal(ZooRefusal.AWAITS_TRUCK, **animal.named)
    if animal.state in IN_TRUCK:
        raise Refusal(ZooRefusal.IN_TRUCK, **animal.named)
    if animal.state == Whereabouts.FOR_SALE and animal.growing:
        raise Refusal(ZooRefusal.IN_SALE_SLOT, **animal.named)
    if animal.state in LODGED and not animal.ready:
        left = max(1, ready_at(estate, content, animal) - estate.zoo.clock)
        why = ZooRefusal.STILL_GROWING if animal.growing else ZooRefusal.STILL_SETTLING
        raise Refusal(why, ticks=left, **animal.named)


def require_own_breeding(estate: Estate, content: Catalogue, animal: AnimalState) -> None:
    """Refuse an animal that the zoo did not breed, or that is not at hand."""
    if not estate.has_bred(animal):
        raise Refusal(ZooRefusal.NOT_BRED_HERE, **animal.named)
    require_at_hand(estate, content, animal)


def easiest_to_spare(estate: Estate, animals: Iterable[AnimalState]) -> list[AnimalState]:
    return sorted(
        animals,
        key=lambda each: (
            each.precious,
            estate.pair_of(each) is not None,
            len(each.known.rare_alleles),
            each.stars,
            bool(each.footprint),
        ),
    )


def shelter_precious_babies(estate: Estate, content: Catalogue) -> None:
    """One in a sale slot opens no lot. It keeps the slot until the nursery has a place."""
    for baby in estate.animals_in(Whereabouts.FOR_SALE):
        waits = baby.growing and baby.precious and not baby.listed
        if waits and free_places(estate, content, Whereabouts.NURSERY):
            send(estate, baby, Whereabouts.NURSERY)


def unload_trucks(estate: Estate, content: Catalogue) -> None:
    for animal in estate.animals_in(Whereabouts.WAITING):
        if free_places(estate, content, lodge_for(animal)):
            send(estate, animal, lodge_for(animal))


def mark_ready(estate: Estate, content: Catalogue) -> None:
    for animal in estate.animals_in(*LODGED):
        if not animal.ready and ready_at(estate, content, animal) <= estate.zoo.clock:
            animal.ready = True
            estate.record(ZooEvent.GROWN if animal.growing else ZooEvent.SETTLED, **animal.named)
            if animal.growing:
                animal.vigour = facilities.best(estate, content, Kind.NURSERY).breeding_bonus
                animal.grown = True


@dataclass(frozen=True)
class TakeBack:
    animal: AnimalState

    def apply(self, estate: Estate) -> AnimalState:
        send(estate, self.animal, lodge_for(self.animal))
        return self.animal


def plan_take_back(estate: Estate, content: Catalogue, animal_id: int) -> TakeBack:
    animal = estate.animal(animal_id)
    if animal.state != Whereabouts.FOR_SALE:
        raise Refusal(ZooRefusal.NOT_IN_SALE_SLOT, **animal.named)
    require_unlisted(animal)
    if not free_places(estate, content, lodge_for(animal)):
        raise Refusal(ZooRefusal.NURSERY_FULL if animal.baby else ZooRefusal.RECEPTION_FULL)
    return TakeBack(animal)
