"""Visitors: counts by the hour at which they leave, and what they spend."""

from dataclasses import dataclass
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import MAX_AMOUNT, clamp, round_down, split_whole
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.content import MapTuning
from apps.zoo.rules import facilities
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import AnimalState, Estate, ZooState
from apps.zoo.rules.tuning import CareTuning, VisitorTuning


class Crowd(NamedTuple):
    """What cities send in one tick: how many, how freely they spend, and parking for each."""

    visitors: float = 0
    spending: float = 1
    parking: float = 0


@dataclass(frozen=True, slots=True)
class Prices:
    """What one hour's crowd is charged. `demand` is how many would like to come in."""

    demand: float
    ticket: float
    gift: float
    parking: float
    steady_admissions: float
    steady_takings: float


def length_of_stay(estate: Estate, content: Catalogue) -> float:
    tuning = content.one(VisitorTuning)
    hours = (
        tuning.base_stay
        + tuning.stay_per_species * len({animal.species for animal in estate.placed})
        + tuning.stay_per_gift_shop * facilities.units(estate, Kind.GIFT_SHOP)
    )
    return min(hours, tuning.longest_stay)


def prices(zoo: ZooState, tuning: VisitorTuning, from_cities: Crowd) -> Prices:
    """The demand factor grows more slowly than demand, so more room never lowers takings."""
    demand = from_cities.visitors + tuning.local_visitors if zoo.attractiveness else 0
    crowd = demand * zoo.stay
    pressure = crowd / max(1, zoo.visitor_places)
    factor = clamp(pressure**tuning.demand_exponent, 1, tuning.most_demand_factor)
    hourly = zoo.attractiveness**tuning.spending_exponent * from_cities.spending
    ticket = hourly * zoo.stay * tuning.ticket_factor * factor
    gift = hourly * tuning.gift_factor * zoo.gift_factor
    # By the hour, or a longer stay would cost a full zoo some of its cars.
    parking = from_cities.parking * zoo.stay / tuning.base_stay
    inside = min(crowd, zoo.visitor_places)
    admissions = inside / zoo.stay
    takings = admissions * (ticket + parking) + min(inside, zoo.gift_places) * gift
    return Prices(demand, ticket, gift, parking, admissions, takings)


def pass_an_hour(zoo: ZooState, tuning: VisitorTuning, from_cities: Crowd) -> None:
    """Let visitors out, then in, through the ticket office, and take their money."""
    charged = prices(zoo, tuning, from_cities)
    leaving = list(zoo.leaving[1:])
    arrivals, zoo.visitor_carry = split_whole(charged.demand + zoo.visitor_carry)
    admitted = max(0, min(arrivals, zoo.visitor_places - sum(leaving)))
    if admitted:
        hours, fraction = split_whole(zoo.stay)
        lingering, zoo.stay_carry = split_whole(admitted * fraction + zoo.stay_carry)
        leaving += [0] * (hours + 1 - len(leaving))
        leaving[hours - 1] += admitted - lingering
        leaving[hours] += lingering
    zoo.leaving = leaving
    zoo.admitted_today += admitted
    zoo.admitted_this_season += admitted
    zoo.admitted_total += admitted
    zoo.hourly_takings = charged.steady_takings

    shopping = min(sum(leaving), zoo.gift_places)
    tickets, zoo.ticket_carry = split_whole(admitted * charged.ticket + zoo.ticket_carry)
    gifts, zoo.gift_carry = split_whole(shopping * charged.gift + zoo.gift_carry)
    parking, zoo.parking_carry = split_whole(admitted * charged.parking + zoo.parking_carry)
    room = max(0, MAX_AMOUNT - zoo.coins)
    tickets = min(tickets, room)
    gifts = min(gifts, room - tickets)
    parking = min(parking, room - tickets - gifts)
    zoo.coins += tickets + gifts + parking
    zoo.unbooked_tickets += tickets
    zoo.unbooked_gifts += gifts
    zoo.unbooked_parking += parking


def enter_season(zoo: ZooState, seasons_gone: int) -> None:
    if zoo.season != seasons_gone:
        zoo.admitted_last_season = zoo.admitted_this_season * (zoo.season == seasons_gone - 1)
        zoo.season, zoo.admitted_this_season = seasons_gone, 0


def has_halo(
    content: Catalogue, seasons_gone: int, season: int, this_season: int, last_season: int
) -> bool:
    """From a zoo's three season columns. A halo lasts to the end of the next season."""
    best = {0: max(this_season, last_season), 1: this_season}.get(seasons_gone - season, 0)
    return best > content.one(MapTuning).halo_visitors


def by_draw(estate: Estate, content: Catalogue) -> list[AnimalState]:
    """Placed animals in the order visitors seek them out: appealing and near the gate first."""
    drag = content.one(CareTuning).distance_drag
    gates = [(each.x, each.y) for each in estate.buildings if each.kind == Kind.TICKET_OFFICE]

    def draw(animal: AnimalState) -> float:
        walk = min(abs(x - gx) + abs(y - gy) for x, y in animal.footprint for gx, gy in gates)
        return content.get(Species, animal.species).appeal / (1 + drag * walk)

    return sorted(estate.placed, key=draw, reverse=True)


def mark_the_unseen(estate: Estate, content: Catalogue) -> None:
    """An animal put down during the day is not judged on it."""
    zoo = estate.zoo
    seen = round_down(zoo.admitted_today * content.one(CareTuning).seen_per_visitor)
    for rank, animal in enumerate(by_draw(estate, content)):
        animal.unseen = rank >= seen and zoo.clock - animal.since >= TICKS_A_DAY
    zoo.admitted_today = 0
