"""Bots' turns. Every move goes through the operation that a player's button would call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial

from apps.bots import missions, queries
from apps.bots.models import Bot
from apps.bots.rules import deciding, keeping, laying_out, trading
from apps.bots.rules.content import BotTuning, LayoutTuning, Strategy
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import LotInView, Outlook
from apps.cities.operations.deals import buy_food
from apps.conservation.operations import release_animal
from apps.content.rules.catalogue import Catalogue
from apps.contracts.operations import answer_contract
from apps.core.rules.randomness import draw, seeded
from apps.core.rules.refusals import Refusal
from apps.prestige.operations import donate, publish_study
from apps.trade.operations import ads, buying, labs, selling
from apps.trade.queries.lots import market_is_frozen
from apps.trade.queries.prices import references
from apps.trade.rules.prices import References
from apps.world.models import World
from apps.zoo.models import Zoo
from apps.zoo.operations import actions, bloodlines, habitats
from apps.zoo.operations.store import ZooBusy, editing, holding
from apps.zoo.queries import estate_of
from apps.zoo.rules import absence, lodging
from apps.zoo.rules.state import Estate, Source, Whereabouts
from apps.zoo.rules.tuning import CareTuning

OPERATIONS: dict[MoveKind, Callable[..., object]] = {
    MoveKind.ANSWER_CONTRACT: answer_contract,
    MoveKind.BID: buying.place_bid,
    MoveKind.BUILD: actions.build,
    MoveKind.BUY_CELL: actions.buy_cell,
    MoveKind.BUY_FOOD: buy_food,
    MoveKind.BUY_OFFER: labs.buy_offer,
    MoveKind.BUY_SALE_SLOT: actions.buy_sale_slot,
    MoveKind.CANCEL_AD: ads.cancel_ad,
    MoveKind.CHANGE_BIOME: actions.change_biome,
    MoveKind.CHANGE_TEMPERATURE: actions.change_temperature,
    MoveKind.CHOOSE_MATE: bloodlines.choose_mate,
    MoveKind.DECORATE: habitats.decorate,
    MoveKind.DONATE: donate,
    MoveKind.FEED: actions.feed_now,
    MoveKind.FILL_AD: ads.fill_ad,
    MoveKind.LIST: selling.list_animal,
    MoveKind.PAUSE_PAIR: actions.pause_pair,
    MoveKind.PLACE: actions.place_animal,
    MoveKind.POST_AD: ads.post_ad,
    MoveKind.PUBLISH_STUDY: publish_study,
    MoveKind.REARRANGE: habitats.rearrange,
    MoveKind.RELEASE: release_animal,
    MoveKind.REMOVE_DECORATION: habitats.remove_decoration,
    MoveKind.SELL_TO_LAB: selling.sell_to_lab,
    MoveKind.TAKE_BACK: selling.take_back,
    MoveKind.TEST_GENES: bloodlines.reveal_genes,
    MoveKind.UNLOCK_DECORATION: habitats.unlock_decoration,
    MoveKind.UPGRADE: actions.upgrade,
}


Decide = Callable[[Outlook], Iterator[Move]]


class Sitting(ExitStack):
    """A zoo, loaded and saved once for many moves."""

    def __init__(self, zoo_id: int) -> None:
        super().__init__()
        self._zoo_id = zoo_id
        self._estate: Estate | None = None

    def hold(self) -> Estate:
        self._estate = self._estate or self.enter_context(holding(self._zoo_id))
        return self._estate

    def make(self, move: Move) -> None:
        for step in (move, *move.then):
            operation = partial(OPERATIONS[step.do], self._zoo_id, *step.args)
            self.hold()
            try:
                operation()
            except ZooBusy:
                # Only one who holds no zoo may wait for another.
                self._estate = None
                self.close()
                operation()


def appoint(zoo: Zoo, content: Catalogue, tick: int, strategy: str | None = None) -> Bot:
    """Put a bot in charge of a zoo. Its first turn is the next tick."""
    if strategy is None:
        rng = seeded(zoo.secret, "strategy", tick)
        strategy = draw(rng, content.offered(Strategy), 1, lambda each: each.weight)[0].key
    bot, _ = Bot.objects.update_or_create(
        zoo=zoo, defaults={"strategy": strategy, "next_turn": tick + 1}
    )
    return bot


def open_for_business(bot: Bot, content: Catalogue) -> None:
    """A new bot puts a common animal up for auction, so that a new world has a market."""
    if market_is_frozen():
        return
    strategy = content.get(Strategy, bot.strategy)
    for species in trading.opening_stock(content, bot.zoo.secret):
        with editing(bot.pk) as edit:
            animal = lodging.add_animal(
                edit.estates[bot.pk], content, species, Source.BORN, Whereabouts.FOR_SALE
            )
        terms = keeping.terms_for(content, strategy, species, references(content).of_animal(animal))
        selling.list_animal(bot.pk, animal.id, terms)


def take_turn(bot: Bot, prices: References, world: World) -> Outlook | None:
    """Returns what it saw last. The turn is claimed first: a resumed tick gives no second."""
    every, tick = time_between_turns(prices.content, bot.zoo.research_level), world.tick + 1
    following = tick + every - (tick + bot.zoo.serial) % every
    if not Bot.objects.filter(pk=bot.pk, next_turn=bot.next_turn).update(next_turn=following):
        return None
    with Sitting(bot.pk) as sitting:
        outlook = queries.full_look(bot, sitting.hold(), prices, world)
        # Before the chores, which would sell a spare animal.
        outlook, _ = _play(bot, sitting, outlook, missions.moves, 1)
        most = outlook.tuning.actions_a_turn
        outlook, made = _play(bot, sitting, outlook, deciding.moves, most)
        # Counted apart, or a zoo with many young to sell would never get round to them.
        if made > most // 2:
            outlook, _ = _play(bot, sitting, outlook, deciding.growth, most // 2)
        works = prices.content.one(LayoutTuning).works_a_turn
        outlook, _ = _play(bot, sitting, outlook, laying_out.works, works)
        zoo = outlook.estate.zoo
        ticks_left = absence.holiday_starts_at(zoo, prices.content) - zoo.clock
        if zoo.on_holiday or ticks_left <= 2 * every:
            actions.set_holiday(bot.pk, False)
    return outlook


def look_at_lots(bot: Bot, prices: References, world: World, notices: Sequence[LotInView]) -> None:
    play(bot, queries.quick_look(bot, estate_of(bot.pk), prices, world, notices), trading.bids)


def play(
    bot: Bot, outlook: Outlook, decide: Decide, most: int | None = None
) -> tuple[Outlook, int]:
    """Returns what it saw last, and how many moves went through."""
    with Sitting(bot.pk) as sitting:
        most = outlook.tuning.actions_a_turn if most is None else most
        return _play(bot, sitting, outlook, decide, most)


def make(zoo_id: int, move: Move) -> None:
    with Sitting(zoo_id) as sitting:
        sitting.make(move)


def _play(
    bot: Bot, sitting: Sitting, outlook: Outlook, decide: Decide, most: int
) -> tuple[Outlook, int]:
    tried: set[Move] = set()
    made = 0
    for _ in range(most):
        move = next((move for move in decide(outlook) if move not in tried), None)
        if move is None:
            break
        tried.add(move)
        # As for a player, the world may have moved since it looked.
        with suppress(Refusal):
            sitting.make(move)
            made += 1
        outlook = replace(outlook, estate=sitting.hold())
        if move.do == MoveKind.BID:
            others = [notice for notice in outlook.notices if notice.lot_id != move.args[0]]
            outlook = replace(outlook, notices=others, leading=queries.species_led_by(bot))
        elif move.do in (MoveKind.POST_AD, MoveKind.FILL_AD, MoveKind.CANCEL_AD):
            outlook = replace(outlook, ads=queries.ads_in_view(bot, outlook.content, outlook.tick))
    return outlook, made


def time_between_turns(content: Catalogue, level: int) -> int:
    """A grand zoo changes slowly. Never so long that it would go on holiday."""
    ticks = content.one(BotTuning).turn_ticks * level
    return max(1, min(ticks, content.one(CareTuning).absence_ticks // 2))
