"""Random but seeded play on the database. A new feature adds its actions to `ACTIONS`."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from django.db import transaction

from apps.cities.operations import deals
from apps.cities.operations.events import start_event
from apps.cities.rules.content import Campaign, CityEvent
from apps.conservation.operations import release_animal
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.contracts.operations import answer_contract
from apps.contracts.queries import open_contracts
from apps.core.rules.refusals import attempt
from apps.equipment import operations as gear
from apps.equipment.queries import kit_of
from apps.equipment.rules.content import Consumable
from apps.expeditions import operations as expeditions
from apps.expeditions.rules.battle import BattleMove, MoveKind
from apps.game.operations import exploring
from apps.game.operations.starting_over import start_over
from apps.genetics.rules import heredity
from apps.objectives.operations import claim_objective
from apps.objectives.queries import next_step
from apps.prestige.operations import donate, publish_study
from apps.shops import operations as shops
from apps.standing_orders import operations
from apps.trade.models import Ad, Lot
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.models.auctions import IS_LIVE
from apps.trade.operations import ads, buying, deliveries, selling
from apps.trade.operations.selling import sell_to_lab
from apps.trade.rules.ads import Want
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.world.rules.content import Biome
from apps.zoo.models import Species, Zoo
from apps.zoo.operations import actions, bloodlines, habitats
from apps.zoo.queries import estate_of
from apps.zoo.rules.breeding import mismatch
from apps.zoo.rules.content import Cause, Kind
from apps.zoo.rules.habitats.arranging import Piece
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.regions import habitats_of
from apps.zoo.rules.state import Estate, Source
from tests.support.game import new_zoo, place_starters
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.stud import LIVELY, stud
from tests.support.worlds import fixed_world


def hurried_world(players, **changes):
    """Zoos with their pair placed, where births, deaths and holidays take a few ticks."""
    lives = {"breeding_ticks": 6, "growth_ticks": 3}
    answers = {"newborn_ticks": 5, "answer_ticks": 6, "retraction_ticks": 2}
    layout = {"most_appeal": 3, "most_breeding": 1.2, "far_appeal": 0.6, "shop_bonus": 0.5}
    fixed_world(
        start_tuning={"default": {"first_birth_ticks": 3, "coins": 5000}},
        care_tuning={"default": {"absence_ticks": 11, "return_ticks": 3, "survival_delay": 0}},
        dangers={cause: {"ticks": 12} for cause in Cause},
        species={"rabbit": lives, "duck": lives},
        auction_tuning={"default": {"lengths": [{"ticks": 5}], **answers}},
        ad_tuning={"default": {"ad_ticks": 9}},
        contract_tuning={"default": {"first_ticks": 1, "ticks_between": 24, "open_ticks": 40}},
        prestige_tuning={"default": {"week_ticks": 24}},
        habitat_tuning={"default": layout},
        genetics_tuning={"default": LIVELY | {"mutation_chance": 0.005, "test_points": 1}},
        seasons={"spring": {"breeding_chance": 0.6}},
        **changes,
    )
    zoos = [new_zoo(f"player{number}") for number in range(players)]
    for zoo in zoos:
        place_starters(zoo)
    return zoos


def rebalance(**values):
    Species.objects.filter(key="rabbit").update(**values)
    return publish()


@dataclass
class Turn:
    """Choices go by position and never by id, so that a seed replays the same game."""

    rng: Random
    zoo: Zoo
    estate: Estate

    @property
    def id(self):
        return self.zoo.pk

    def pick(self, *options):
        return self.rng.choice(options)

    def cell(self):
        return self.rng.randint(1, 7), self.rng.randint(1, 6)

    def building(self):
        return self.pick(*self.estate.buildings).id

    def animal(self, *states):
        animals = self.estate.animals_in(*states) or self.estate.animals
        return self.pick(*animals).id if animals else 0

    def decoration(self):
        return self.pick(*self.estate.decorations).id if self.estate.decorations else 0

    def habitat(self):
        return self.pick(*habitats_of(self.estate)).id

    def site(self, kind):
        near = Site.objects.within(self.zoo.site.spot, 1000).filter(kind=kind).order_by("km2", "x")
        return self.pick(*near[:12]).pk

    def lot(self, **which):
        return self.pick(*Lot.objects.filter(IS_LIVE, **which).order_by("pk") or [Lot(pk=0)]).pk

    def ad(self, **which):
        held = Ad.objects.filter(HOLDS_ESCROW, **which).order_by("pk")
        return self.pick(*held or [Ad(pk=0)]).pk

    def want(self):
        mate = self.pick(None, None, self.animal())
        return Want(self.pick("rabbit", "rabbit", "duck"), self.pick("", "", "black"), mate_id=mate)

    def terms(self):
        return Terms(40, buy_now=self.pick(None, 90), reserve=self.pick(None, 60))

    def key(self, spec):
        return self.pick(*live_content().table(spec))

    def item(self):
        items = kit_of(self.id).items
        return self.pick(*items).id if items else 0

    def objective(self):
        step = next_step(self.estate, live_content())
        return step.objective.key if step else ""


def _welcome_a_stranger(t):
    species = t.pick("rabbit", "fox", "camel", "elephant")
    genome = heredity.of_the_wild(live_content(), ["black", "albino"], t.rng)
    return stud(t.zoo, *genome, species=species, source=t.pick(Source.ZOO, Source.RESCUE))


def _choose_a_mate(t):
    """Mostly among those that suit each other, which few do."""
    couples = combinations(t.estate.placed, 2)
    suited = [(a.id, b.id) for a, b in couples if not mismatch(live_content(), a, b)]
    return bloodlines.choose_mate(t.id, *t.pick(*suited, (t.animal(), t.animal())))


def _rearrange(t):
    ids = {
        Piece.ANIMAL: t.animal("placed"),
        Piece.BUILDING: t.building(),
        Piece.DECORATION: t.decoration(),
    }
    return habitats.rearrange(t.id, *t.pick(*ids.items()), *t.cell())


def _make_a_move(t):
    key = t.pick("heave", "bandage")
    return expeditions.make_move(t.id, BattleMove(t.pick(*MoveKind), key, t.pick(None, 1, 2)))


@transaction.atomic
def _answer_a_contract(turn):
    if not (contracts := open_contracts(turn.estate)):
        return None
    contract = turn.pick(*contracts)
    animal = turn.animal() if contract.species else None
    return answer_contract(turn.id, contract.id, turn.pick(*contract.rewards).answer, animal)


def _go_shopping(t):
    zone = t.site("zone")
    wares = shops.open_shop(t.id, zone).wares
    if wares.items and t.pick(True, False):
        return shops.buy_item(t.id, zone, t.pick(*wares.items).id)
    return shops.buy_supplies(t.id, zone, t.pick(*wares.consumables), t.pick(0, 1, 3))


# A name, how often it is tried, and the action.
ACTIONS = {
    "build": (3, lambda t: actions.build(t.id, t.pick(*Kind), *t.cell())),
    "upgrade": (3, lambda t: actions.upgrade(t.id, t.building())),
    "move building": (1, lambda t: actions.move_building(t.id, t.building(), *t.cell())),
    "demolish": (2, lambda t: actions.demolish(t.id, t.building())),
    "buy cell": (1, lambda t: actions.buy_cell(t.id)),
    "buy plot": (1, lambda t: actions.buy_cell(t.id, t.pick(7, 8), t.rng.randint(1, 6))),
    "rearrange": (3, _rearrange),
    "decorate": (4, lambda t: habitats.decorate(t.id, t.key(DecorationKind), *t.cell())),
    "remove decoration": (0.5, lambda t: habitats.remove_decoration(t.id, t.decoration())),
    "unlock": (0.5, lambda t: habitats.unlock_decoration(t.id, "statue")),
    "name habitat": (1, lambda t: habitats.name_habitat(t.id, t.habitat(), t.pick("", "Dell"))),
    "biome": (
        1,
        lambda t: actions.change_biome(t.id, *t.cell(), t.pick(*live_content().table(Biome))),
    ),
    "temperature": (1, lambda t: actions.change_temperature(t.id, *t.cell(), t.pick(-8, 16, 40))),
    "place": (6, lambda t: actions.place_animal(t.id, t.animal("nursery", "reception"), *t.cell())),
    "move animal": (1, lambda t: actions.place_animal(t.id, t.animal("placed"), *t.cell())),
    "take back": (1, lambda t: selling.take_back(t.id, t.animal("for_sale"))),
    "pause": (1, lambda t: actions.pause_pair(t.id, t.animal("placed"), t.pick(True, False))),
    "name": (1, lambda t: bloodlines.name_animal(t.id, t.animal(), t.pick("", "Ida", "Ada"))),
    "favour": (1, lambda t: selling.set_favourite(t.id, t.animal(), t.pick(True, False))),
    "test": (2, lambda t: bloodlines.reveal_genes(t.id, t.animal())),
    "choose mate": (2, _choose_a_mate),
    "feed": (1, lambda t: actions.feed_now(t.id)),
    "shelter": (1, lambda t: actions.ask_shelter(t.id)),
    "holiday": (1, lambda t: actions.set_holiday(t.id, t.pick(True, False))),
    "look": (1, lambda t: actions.note_presence(t.id)),
    "grant": (2, lambda t: actions.grant(t.id, t.pick(3000, -3000, -t.estate.zoo.coins))),
    "claim": (1, lambda t: claim_objective(t.id, t.objective())),
    "buy": (3, lambda t: buy_from_lab(t.zoo, t.pick(*nearest_shelf(t.zoo).offers).key)),
    "sell": (1, lambda t: sell_to_lab(t.id, t.animal())),
    "stranger": (2, _welcome_a_stranger),
    "points": (1, lambda t: actions.grant(t.id, research=4000)),
    "enlarge": (1, lambda t: exploring.enlarge_map(t.id)),
    "graveyard": (1, lambda t: exploring.discover_graveyard(t.id, t.site("graveyard"))),
    "campaign": (1, lambda t: deals.start_campaign(t.id, t.site("city"), t.key(Campaign))),
    "market": (1, lambda t: deals.buy_food(t.id, t.site("city"), t.pick(0, 5, 500))),
    "event": (1, lambda t: start_event(t.site("city"), t.key(CityEvent))),
    "heliport": (1, lambda t: deliveries.open_heliport(t.id)),
    "airlift": (1, lambda t: deliveries.airlift(t.id, t.animal("transit"))),
    "list": (3, lambda t: selling.list_animal(t.id, t.animal("for_sale"), t.terms())),
    "withdraw": (0.5, lambda t: selling.withdraw_lot(t.id, t.lot(seller=t.zoo))),
    "bid": (4, lambda t: buying.place_bid(t.id, t.lot(), t.pick(0, 50, 70, 200))),
    "buy now": (1, lambda t: buying.buy_now(t.id, t.lot())),
    "retract": (1, lambda t: buying.retract_bid(t.id, t.lot(leader=t.zoo))),
    "accept": (1, lambda t: selling.accept_bid(t.id, t.lot(seller=t.zoo))),
    "refuse": (1, lambda t: selling.refuse_bid(t.id, t.lot(seller=t.zoo))),
    "post ad": (2, lambda t: ads.post_ad(t.id, t.want(), t.pick(10, 60, 200))),
    "fill ad": (4, lambda t: ads.fill_ad(t.id, t.ad(), t.animal())),
    "cancel ad": (0.5, lambda t: ads.cancel_ad(t.id, t.ad(zoo=t.zoo))),
    "slot": (1, lambda t: actions.buy_sale_slot(t.id)),
    "reserve": (0.5, lambda t: selling.set_newborn_reserve(t.id, "rabbit", t.pick(None, 30))),
    "unsold order": (0.5, lambda t: actions.set_unsold_order(t.id, t.pick(True, False))),
    "animal orders": (
        2,
        lambda t: operations.set_animal_orders(t.id, True, t.pick(True, False), t.pick(0, 2, 3)),
    ),
    "food order": (1, lambda t: operations.set_food_order(t.id, t.site("city"), t.pick(0, 1, 5))),
    "set out": (3, lambda t: expeditions.set_out(t.id, t.site("zone"))),
    "move": (1, _make_a_move),
    "auto-resolve": (3, lambda t: expeditions.auto_resolve(t.id)),
    "press on": (2, lambda t: expeditions.press_on(t.id)),
    "go home": (0.3, lambda t: expeditions.go_home(t.id)),
    "equip": (1, lambda t: gear.equip(t.id, t.item())),
    "unequip": (0.5, lambda t: gear.unequip(t.id, t.item())),
    "shop": (2, _go_shopping),
    "sell item": (0.5, lambda t: shops.sell_item(t.id, t.site("zone"), t.item())),
    "sell supplies": (0.5, lambda t: shops.sell_supplies(t.id, t.site("zone"), t.key(Consumable))),
    "answer": (2, _answer_a_contract),
    "release": (2, lambda t: release_animal(t.id, t.animal())),
    "donate": (0.3, lambda t: donate(t.id)),
    "study": (0.3, lambda t: publish_study(t.id)),
    "start over": (0.3, lambda t: start_over(t.id)),
}


def act_at_random(rng, zoos):
    """One action by one of the zoos. Returns its result or its refusal."""
    zoo = rng.choice(zoos)
    weights, moves = zip(*ACTIONS.values(), strict=True)
    [move] = rng.choices(moves, weights)
    return attempt(move, Turn(rng, zoo, estate_of(zoo.pk)))
