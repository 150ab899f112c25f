"""How the scripted player runs each errand: the choices that the screen leaves to it."""

from collections.abc import Callable, Iterator
from functools import partial

from apps.bots.operations import make
from apps.bots.rules import grounds, wishes
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.cities import queries as cities
from apps.cities.operations.deals import buy_food, start_campaign
from apps.cities.rules import deals
from apps.cities.rules.content import Campaign
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import attempt
from apps.game.operations.exploring import enlarge_map
from apps.objectives.rules.chain import Step
from apps.objectives.rules.errands import Errand, Task
from apps.standing_orders.operations import set_food_order
from apps.trade.operations.ads import post_ad
from apps.trade.operations.deliveries import open_heliport
from apps.trade.operations.selling import accept_bid
from apps.trade.queries.lots import live_lots_of
from apps.trade.rules import labs
from apps.trade.rules.ads import Want, prices_for
from apps.trade.rules.lots import Status, Terms
from apps.world.queries import the_world
from apps.zoo.operations.actions import ask_shelter
from apps.zoo.operations.bloodlines import choose_mate, name_animal, reveal_genes
from apps.zoo.operations.habitats import name_habitat
from apps.zoo.queries import zoo_with_site
from apps.zoo.rules import breeding
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.arranging import Piece

# It must still fit if the habitat is flooded later.
HABITAT_NAME = "Sunny Corner"
ANIMAL_NAME = "Biscuit"

Action = Callable[[], object]
_UNAIDED: dict[Task, Callable[[int], object]] = {
    Task.ASK_SHELTER: ask_shelter,
    Task.ENLARGE_MAP: enlarge_map,
    Task.OPEN_HELIPORT: open_heliport,
}


def ways_to_run(step: Step, outlook: Outlook) -> Iterator[Action]:
    """Best first. There may be none, as when no lab in view sells what is needed."""
    zoo_id, task = outlook.estate.zoo.id, step.errand.task
    animal, mate = step.errand.animal, step.errand.mate
    if task in _UNAIDED:
        yield partial(_UNAIDED[task], zoo_id)
    elif task == Task.ANSWER:
        for lot in live_lots_of(zoo_id).filter(status=Status.DECIDING):
            yield partial(accept_bid, zoo_id, lot.pk)
    elif task == Task.POST_AD:
        for each in [mate] if mate else outlook.estate.placed:
            want = Want(each.species, mate_id=each.id)
            yield partial(post_ad, zoo_id, want, prices_for(outlook.references, want).suggested)
    elif task == Task.BUY_FOOD:
        yield partial(buy_food, zoo_id, _cheapest_market(outlook), step.target - step.progress)
    elif task == Task.NAME_HABITAT and step.errand.habitat:
        yield partial(name_habitat, zoo_id, step.errand.habitat, HABITAT_NAME)
    elif task == Task.NAME_ANIMAL and animal:
        yield partial(name_animal, zoo_id, animal.id, ANIMAL_NAME)
    elif task == Task.TEST_ANIMAL and animal:
        yield partial(reveal_genes, zoo_id, animal.id)
    elif task == Task.CHOOSE_MATE and animal and mate:
        yield partial(choose_mate, zoo_id, animal.id, mate.id)
    elif task == Task.ADVERTISE:
        for _, city_id, campaign in _campaigns(outlook):
            yield partial(start_campaign, zoo_id, city_id, campaign.key)
    else:
        for move in filter(None, _moves(step, outlook)):
            yield partial(make, zoo_id, move)


def order_food(outlook: Outlook, days: int) -> None:
    set_food_order(outlook.estate.zoo.id, _cheapest_market(outlook), days)


def advertise_wherever_it_pays(outlook: Outlook) -> None:
    """Out of pocket money, by the gain that the city's panel expects."""
    spare = outlook.estate.zoo.coins * outlook.tuning.pocket_money
    served = set()
    for profit, city_id, campaign in _campaigns(outlook):
        if profit > 0 and campaign.price <= spare and city_id not in served:
            served.add(city_id)
            spare -= campaign.price
            attempt(start_campaign, outlook.estate.zoo.id, city_id, campaign.key)


def _moves(step: Step, outlook: Outlook) -> Iterator[Move | None]:
    errand, animal = step.errand, step.errand.animal
    animal = animal and outlook.estate.animal(animal.id)
    if move := _as_pointed_out(errand):
        if not _undoes_its_plan(errand, outlook):
            yield move
    elif errand.task == Task.PLACE and animal:
        if wishes.can_keep(outlook, outlook.species(animal.species)):
            yield grounds.house(outlook, animal)
    elif errand.task == Task.BRING_TOGETHER and animal:
        for mate in outlook.estate.placed:
            apart = breeding.mismatch(outlook.content, animal, mate)
            if apart == breeding.Obstacle.NOT_ADJACENT and not outlook.estate.pair_of(mate):
                yield grounds.house(outlook, animal, beside=mate)
                yield grounds.house(outlook, mate, beside=animal)
    elif errand.task == Task.LIST and animal:
        yield Move(MoveKind.LIST, (animal.id, Terms(outlook.references.of_animal(animal))))
    elif errand.task == Task.UPGRADE and errand.building:
        yield Move(MoveKind.UPGRADE, (errand.building.id,))
    elif errand.task == Task.BUILD and errand.kind:
        yield grounds.add_unit(outlook, Kind(errand.kind))
    elif errand.task == Task.BUY_CELL:
        yield Move(MoveKind.BUY_CELL)
    elif errand.task == Task.BUY_ANIMAL:
        yield from _lab_purchases(outlook, errand.species)
    elif errand.task == Task.BID:
        yield from _bids(outlook)


def _as_pointed_out(errand: Errand) -> Move | None:
    """For an errand that leaves no choice."""
    task, cell = errand.task, errand.cell
    if task == Task.UNLOCK:
        return Move(MoveKind.UNLOCK_DECORATION, (errand.decoration,))
    if cell is None:
        return None
    animal_id = errand.animal and errand.animal.id
    moves = {
        Task.BUILD: Move(MoveKind.BUILD, (errand.kind, *cell)),
        Task.BUY_CELL: Move(MoveKind.BUY_CELL, cell),
        Task.DECORATE: Move(MoveKind.DECORATE, (errand.decoration, *cell)),
        Task.LANDSCAPE: Move(MoveKind.CHANGE_BIOME, (*cell, errand.biome)),
        Task.PLACE: Move(MoveKind.PLACE, (animal_id, *cell)),
        Task.BRING_TOGETHER: Move(MoveKind.PLACE, (animal_id, *cell)),
        Task.REHOUSE: Move(MoveKind.REARRANGE, (Piece.ANIMAL, animal_id, *cell)),
    }
    return moves.get(task)


def _undoes_its_plan(errand: Errand, outlook: Outlook) -> bool:
    """Its own works would put things back, and meet the objective another way."""
    paddock = errand.cell and outlook.paddock_at.get(errand.cell)
    if errand.task == Task.LANDSCAPE and paddock:
        return paddock.biome != errand.biome
    if errand.task == Task.REHOUSE and errand.animal:
        return outlook.paddock_of(errand.animal.species) not in (None, paddock)
    return False


def _lab_purchases(outlook: Outlook, among: tuple[str, ...]) -> Iterator[Move]:
    """An adult that suits its ground if there is one, from the nearest lab, at the least price."""
    choices = [
        (
            not grounds.suits_as_it_is(outlook, species),
            offer.baby,
            shelf.km,
            labs.asking_price(outlook.content, offer),
            shelf.site_id,
            offer.key,
        )
        for shelf in outlook.shelves
        for offer in shelf.still_on_offer
        if (not among or offer.species in among)
        and wishes.can_keep(outlook, species := outlook.species(offer.species))
    ]
    for *_, price, lab_id, offer_key in sorted(choices):
        if price <= outlook.estate.zoo.coins:
            yield Move(MoveKind.BUY_OFFER, (lab_id, offer_key))


def _bids(outlook: Outlook) -> Iterator[Move]:
    for notice in sorted(outlook.notices, key=lambda notice: notice.least_bid):
        fair = round_down(outlook.references.of_animal(notice) * outlook.strategy.bid_factor)
        most = min(fair, notice.buy_now or fair, outlook.estate.zoo.coins)
        if most >= notice.least_bid and wishes.can_keep(outlook, outlook.species(notice.species)):
            yield Move(MoveKind.BID, (notice.lot_id, most))


def _cities_around(outlook: Outlook) -> deals.Outlook:
    sky = cities.next_sky(outlook.content, the_world())
    return cities.outlook_of(zoo_with_site(outlook.estate.zoo.id), sky)


def _cheapest_market(outlook: Outlook) -> int:
    towns = (flow.town for flow in _cities_around(outlook).flows)
    return min(towns, key=lambda town: (town.ruined, town.city.wealth)).city.id


def _campaigns(outlook: Outlook) -> list[tuple[float, int, Campaign]]:
    """Those that it can start, most profitable first: the profit, the city's id, the campaign."""
    zoo, content, around = outlook.estate.zoo, outlook.content, _cities_around(outlook)
    found = [
        (
            deals.expected_gain(zoo, content, around, flow, campaign).coins - campaign.price,
            flow.town.city.id,
            campaign,
        )
        for flow in around.flows
        for campaign in content.offered(Campaign)
        if campaign.price <= zoo.coins and flow.town.city.id not in around.campaigns
    ]
    return sorted(found, key=lambda each: -each[0])
