from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue, Spec, Tuning
from apps.content.rules.problems import Problem
from apps.core.rules.text import Text, gettext_noop


@dataclass(frozen=True, kw_only=True)
class BotTuning(Tuning):
    table = "bot_tuning"

    neighbours: int
    opening_lots: int
    turn_ticks: int
    turns_a_tick: int
    actions_a_turn: int
    attention_ticks: int
    attentive_bots: int
    resale_ticks: int
    saving_ticks: int
    payback_ticks: int
    pocket_money: float
    full_house: float
    replacement_gain: float
    rescue_ticks: int
    outgrown_levels: int
    most_animals: int


@dataclass(frozen=True, kw_only=True)
class LayoutTuning(Tuning):
    table = "bot_layout_tuning"

    works_a_turn: int
    works_ticks: int
    plot_side: int
    enough_room: float
    companion_detour: float
    predator_detour: float
    far_detour: float
    degrees_off: int
    shop_gain: float
    spare_cells: int
    ornaments: int


@dataclass(frozen=True, kw_only=True)
class BloodlineTuning(Tuning):
    table = "bot_bloodline_tuning"

    point_merit: float
    coat_merit: float
    carrier_share: float
    inbreeding_cost: float
    least_gain: float
    heirs: int
    late_change: float
    keen_bid: float
    test_chance: float
    relist_chance: float


@dataclass(frozen=True, kw_only=True)
class AdHabits(Tuning):
    table = "bot_ad_tuning"

    most_ads: int
    purse_share: float
    offer_factor: float
    least_factor: float
    patience_ticks: int
    take_up_ticks: int


@dataclass(frozen=True, kw_only=True)
class Strategy(Spec):
    table = "strategies"

    name: Text
    description: Text
    sprite: str
    weight: int
    herd: int
    love_of_novelty: float
    love_of_pairs: float
    love_of_home: float
    love_of_shops: float
    love_of_research: float
    love_of_trade: float
    bid_factor: float
    opening_factor: float
    asking_factor: float
    replace_chance: float


def check_some_strategy(content: Catalogue) -> Iterator[Problem]:
    if not any(strategy.weight for strategy in content.offered(Strategy)):
        message = gettext_noop("At least one strategy must have a weight above 0.")
        yield Problem(Strategy.table, "", "weight", message)
