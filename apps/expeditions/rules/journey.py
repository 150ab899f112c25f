"""An expedition: a few fights in one zone, with a breather after each."""

from dataclasses import dataclass, replace
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.equipment.rules import ranger
from apps.expeditions.rules import autopilot, loot, zones
from apps.expeditions.rules.battle import Battle, BattleMove, MoveKind, Outcome
from apps.expeditions.rules.content import BattleTuning, Enemy
from apps.expeditions.rules.fighters import Fighter, ranger_fighter
from apps.expeditions.rules.messages import ExpeditionEvent, ExpeditionReason, ExpeditionRefusal
from apps.expeditions.rules.rounds import play_round, require_valid
from apps.trade.rules import trucks
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate


class Stage(StrEnum):
    FIGHTING = "fighting"
    BREATHER = "breather"
    CLEARED = "cleared"
    BEATEN = "beaten"
    HOME = "home"


UNDER_WAY = (Stage.FIGHTING, Stage.BREATHER)


@dataclass(slots=True)
class Journey:
    area: zones.Area
    seed: str
    fight: int
    fights: int
    stage: str
    battle: Battle
    # The money won so far. It is paid at the end, so that none can be spent before a defeat.
    bounty: int = 0


@dataclass(frozen=True)
class Departure:
    content: Catalogue
    area: zones.Area

    def apply(self, estate: Estate, kit: ranger.Kit) -> Journey:
        content, area = self.content, self.area
        ranger.tire(kit.ranger, content, estate.zoo.clock, area.difficulty.stamina)
        kit.ranger.expeditions += 1
        seed = f"{estate.zoo.secret} expedition {kit.ranger.expeditions}"
        battle = _stage(kit, content, area, seed, 1, _fresh(kit, content))
        return Journey(area, seed, 1, area.difficulty.fights, Stage.FIGHTING, battle)


def plan_departure(
    estate: Estate, content: Catalogue, kit: ranger.Kit, last: Journey | None, area: zones.Area
) -> Departure:
    if last and last.stage in UNDER_WAY:
        raise Refusal(ExpeditionRefusal.ALREADY_AWAY)
    ranger.require_fit(kit.ranger, content, estate.zoo.clock, area.difficulty.stamina)
    trucks.require_short_queue(estate)
    return Departure(content, area)


def fight(
    estate: Estate, content: Catalogue, kit: ranger.Kit, journey: Journey, move: BattleMove | None
) -> loot.Loot | None:
    """One round, or with no move the whole fight. The hit that wins it collects the loot."""
    battle = journey.battle
    if journey.stage != Stage.FIGHTING:
        raise Refusal(ExpeditionRefusal.NOT_FIGHTING)
    if move is None:
        battle.log = []
        autopilot.resolve(content, battle)
    else:
        require_valid(content, battle, move)
        if move.act == MoveKind.ITEM:
            kit.add_supplies(move.key, -1)
        battle.log = []
        play_round(content, battle, move)
    if battle.outcome == Outcome.WON:
        return _win(estate, content, kit, journey)
    if battle.outcome == Outcome.LOST:
        rest = content.one(BattleTuning).rest_ticks
        journey.stage, kit.ranger.resting_until = Stage.BEATEN, estate.zoo.clock + rest
        estate.record(ExpeditionEvent.EXPEDITION_LOST, zone=journey.area.kind.key, ticks=rest)
        if journey.bounty:
            estate.record(ExpeditionEvent.BOUNTY_LOST, coins=journey.bounty)
    elif battle.outcome == Outcome.FLED:
        _come_back(estate, journey, Stage.HOME)
    return None


def press_on(content: Catalogue, kit: ranger.Kit, journey: Journey) -> None:
    _require_breather(journey)
    rested = zones.after_a_breather(content, _fresh(kit, content), journey.battle.ranger)
    journey.fight, journey.stage = journey.fight + 1, Stage.FIGHTING
    # The boss leads this expedition's last fight, whatever length has been published since.
    area = replace(journey.area, difficulty=replace(journey.area.difficulty, fights=journey.fights))
    journey.battle = _stage(kit, content, area, journey.seed, journey.fight, rested)


def go_home(estate: Estate, journey: Journey) -> None:
    _require_breather(journey)
    _come_back(estate, journey, Stage.HOME)


def _come_back(estate: Estate, journey: Journey, stage: Stage) -> None:
    journey.stage = stage
    purse.receive(estate, journey.bounty, ExpeditionReason.BOUNTY)


def _win(estate: Estate, content: Catalogue, kit: ranger.Kit, journey: Journey) -> loot.Loot:
    won = loot.collect(estate, kit, content, journey.area, journey.battle)
    if cleared := journey.fight >= journey.fights:
        won.prize = zones.prize_of(content, journey.area.difficulty)
    journey.stage, journey.bounty = Stage.BREATHER, journey.bounty + won.coins + won.prize
    if cleared:
        _come_back(estate, journey, Stage.CLEARED)
        estate.record(ExpeditionEvent.EXPEDITION_WON, zone=journey.area.kind.key)
        won.rescued = loot.rescue(estate, content, journey.area, journey.battle)
    return won


def _require_breather(journey: Journey) -> None:
    if journey.stage != Stage.BREATHER:
        raise Refusal(ExpeditionRefusal.NOT_BETWEEN_FIGHTS)


def _fresh(kit: ranger.Kit, content: Catalogue) -> Fighter:
    return ranger_fighter(content, kit.ranger.level, list(kit.worn.values()))


def _stage(
    kit: ranger.Kit, content: Catalogue, area: zones.Area, seed: str, number: int, hero: Fighter
) -> Battle:
    battle = zones.stage_fight(content, area, seed, number, hero)
    for fighter in battle.enemies:
        kit.meet(Enemy.table, fighter.enemy or "")
    return battle
