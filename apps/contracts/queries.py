from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Case, F, QuerySet, When

from apps.cities.models import RunningCampaign
from apps.cities.queries import relations_of, towns_within
from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.contracts.models import Contract
from apps.contracts.rules.answering import Sender
from apps.contracts.rules.content import ContractTuning
from apps.contracts.rules.means import Means, Office
from apps.contracts.rules.progress import Facts
from apps.contracts.rules.state import ContractState
from apps.core.prepared import prepared
from apps.core.reading import Row
from apps.core.rules.refusals import NotFound
from apps.core.tracking import columns_of, state_from
from apps.equipment.queries import kit_of
from apps.expeditions.queries import areas_in_view
from apps.expeditions.rules.zones import Area
from apps.trade.models import Lab
from apps.trade.queries.labs import labs_in_view
from apps.trade.rules.labs import asking_price, offer_table
from apps.world.models import Site
from apps.world.rules.geometry import distance_km
from apps.world.rules.view import view_km
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.rules.state import Estate


def open_contracts(estate: Estate) -> list[ContractState]:
    """Those that end soonest first."""
    return [ContractState(*row) for row in _open(estate.zoo.id, estate.zoo.clock)]


@prepared
def _open(zoo_id: int, clock: int) -> QuerySet[Contract, Row]:
    found = Contract.objects.filter(zoo_id=zoo_id, ends_at__gt=clock, answer="")
    return found.order_by("ends_at", "slot").values_list(*columns_of(ContractState))


def recent_contracts(estate: Estate) -> list[ContractState]:
    """Answered or not, up to the tick at which they end. Pruning takes none of these."""
    return [ContractState(*row) for row in _recent(estate.zoo.id, estate.zoo.clock)]


@prepared
def _recent(zoo_id: int, clock: int) -> QuerySet[Contract, Row]:
    found = Contract.objects.filter(zoo_id=zoo_id, ends_at__gte=clock)
    return found.values_list(*columns_of(ContractState))


def contract_of(zoo_id: int, contract_id: int) -> ContractState:
    for row in Contract.objects.filter(zoo=zoo_id, pk=contract_id):
        return state_from(row, ContractState)
    raise NotFound


def sites_of(contracts: Iterable[ContractState]) -> dict[int, Site]:
    """Their patrons' and their zones', by id."""
    ids = {pk for each in contracts for pk in (each.site_id, each.zone_id) if pk}
    return Site.objects.select_related("lab").in_bulk(ids)


def sender_of(contract: ContractState) -> Sender:
    site = Site.objects.get(pk=contract.site_id)
    return Sender(site.name, site.spot)


def facts_of(estate: Estate, content: Catalogue, tick: int) -> Facts:
    zoo_id = estate.zoo.id
    return Facts(estate, content, relations_of([zoo_id])[zoo_id], _advertised_in(zoo_id, tick))


@prepared
def _advertised_in(zoo_id: int, tick: int) -> QuerySet[RunningCampaign, int]:
    running = RunningCampaign.objects.filter(zoo_id=zoo_id, until__gt=tick)
    return running.values_list("city", flat=True)


def zoos_due_offers(content: Catalogue, tick: int) -> list[int]:
    tuning = content.one(ContractTuning)
    return _due(tick, tuning.first_ticks, tuning.ticks_between)


@prepared
def _due(tick: int, first: int, between: int) -> QuerySet[Zoo, int]:
    """Bots are founded many at a time, so their serial numbers spread their turns."""
    delay = Case(When(owner=None, then=F("serial")), default=0 * F("serial"))
    zoos = Zoo.objects.alias(turn=(F("clock") - first - delay) % between)
    due = zoos.filter(turn=0, clock__gte=first, last_tick=tick, set_aside=False)
    return due.order_by("pk").values_list("pk", flat=True)


def means_of(zoo: Zoo, estate: Estate, sky: Sky) -> Means:
    content, spot = sky.content, zoo.site.spot
    towns = towns_within(sky, spot, view_km(content, zoo.map_level))
    standing = sorted((each.city for each in towns if not each.ruined), key=lambda c: c.spot)
    reach, labs = content.one(CityTuning).reach_km, labs_in_view(zoo, content)
    return Means(
        facts_of(estate, content, sky.tick),
        spot,
        [Office(city.id, distance_km(spot, city.spot) <= reach) for city in standing],
        [Office(lab.pk) for lab in labs],
        _lowest_prices(content, labs),
        list(_advised_zones(zoo, content)) if zoo.owner_id else [],
    )


def _lowest_prices(content: Catalogue, labs: Sequence[Lab]) -> dict[str, int]:
    offers = (offer for kind in {lab.kind for lab in labs} for offer in offer_table(content, kind))
    prices = [(asking_price(content, o), o.species) for o in offers if o.always or o.weight]
    return {species: price for price, species in sorted(prices, reverse=True)}


def _advised_zones(zoo: Zoo, content: Catalogue) -> Iterator[Area]:
    level = kit_of(zoo.pk).ranger.level
    areas = (area for area, _ in areas_in_view(zoo, content))
    return (area for area in areas if area.difficulty.advised_level <= level)
