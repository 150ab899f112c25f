"""A battle: the fighters, and the moves that the ranger can be given."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Consumable, Stat, Status
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules import forecasts
from apps.expeditions.rules.battle import Battle, MoveKind
from apps.expeditions.rules.content import BattleTuning, Skill
from apps.expeditions.rules.damage import (
    elemental_factor,
    energy_regained,
    finds_weak_spot,
    health_regained,
    hit_of,
    item_damage,
    item_relief,
)
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.rules.journey import Journey
from apps.expeditions.rules.messages import BattleLogCode
from apps.expeditions.wording import chance, fighter_names, stat_name
from apps.pages.drawing import art
from apps.pages.parts import Meter, out_of
from apps.pages.ranger.presenters.gear import supply_statuses
from apps.pages.ranger.presenters.palette import Tag, element_tag
from apps.pages.ranger.presenters.skills import side_effects, status_effects
from apps.wording.formats import figure, local, percent

_HITS = [
    line.name
    for line in (
        BattleLogCode.HIT,
        BattleLogCode.CRITICAL_HIT,
        BattleLogCode.WEAK_SPOT,
        BattleLogCode.DODGES,
    )
]


@dataclass(frozen=True)
class Ailment:
    name: str
    turns: int
    effects: str


@dataclass(frozen=True)
class Intent:
    name: str
    damage: int
    effects: str
    risk: str
    special: bool
    heavy: bool = False
    guarded: int = 0
    faster: bool = False


@dataclass(frozen=True)
class FighterCard:
    at: int
    name: str
    fighter: Fighter
    health: Meter
    energy: Meter
    statuses: list[Ailment]
    weakness: Tag | None
    resists: Tag | None
    intent: Intent | None


@dataclass(frozen=True)
class Forecast:
    """What a move would do: to the enemy at `target`, or with None whichever is aimed at."""

    target: int | None
    words: str
    weak_spot: bool = False
    breaks: bool = False


@dataclass(frozen=True)
class Choice:
    move: str
    label: str
    effects: str = ""
    key: str = ""
    cost: str = ""
    possible: bool = True
    element: Tag | None = None
    forecasts: list[Forecast] = field(default_factory=list)
    portrait: art.Portrait | None = None
    # It answers the heavy blow that is announced, whichever enemy is aimed at.
    answers: bool = False


@dataclass(frozen=True)
class Moves:
    """`risk` is said when an attack or a skill may come to nothing; `auto_odds`, in hard fights."""

    choices: list[Choice]
    flee_odds: str
    risk: str
    auto_odds: str


def fighter_cards(content: Catalogue, battle: Battle) -> Iterator[FighterCard]:
    names = fighter_names(content, battle)
    for at, (fighter, name) in enumerate(zip(battle.fighters, names, strict=True)):
        statuses = {content.get(Status, key): turns for key, turns in fighter.statuses.items()}
        yield FighterCard(
            at,
            name,
            fighter,
            _bar(fighter, Stat.HEALTH, fighter.health),
            _bar(fighter, Stat.ENERGY, fighter.energy),
            [
                Ailment(local(status.name), turns, " ".join(status_effects(status)))
                for status, turns in statuses.items()
            ],
            element_tag(content, fighter.weakness),
            element_tag(content, _resisted(content, fighter)),
            _intent(content, fighter, battle.ranger) if at and fighter.standing else None,
        )


def likely_target(battle: Battle) -> int | None:
    """Whoever was struck last round, so that a reload keeps the player's aim."""
    struck = [line["target"] for line in battle.log if line["code"] in _HITS]
    return next((at for at in [*struck, *battle.targets] if at in battle.targets), None)


def moves_of(content: Catalogue, battle: Battle, kit: Kit) -> Moves:
    prospects = forecasts.prospects(content, battle)
    choices = [*_moves(content, battle, prospects.acting > 0), *_items(content, battle, kit)]
    auto_wins = forecasts.auto_wins(content, battle)
    auto_odds = "" if auto_wins is None else chance(auto_wins)
    return Moves(choices, chance(prospects.fleeing), _risk(prospects.acting), auto_odds)


def flee_odds(content: Catalogue, battle: Battle) -> str:
    return chance(forecasts.prospects(content, battle).fleeing)


def _moves(content: Catalogue, battle: Battle, may_act: bool) -> Iterator[Choice]:
    ranger, tuning = battle.ranger, content.one(BattleTuning)

    def foreseen(skill: Skill | None) -> list[Forecast]:
        return _hits(content, battle, skill) if may_act else [Forecast(None, _("Turn lost."))]

    yield Choice(
        MoveKind.ATTACK,
        _("Attack"),
        " ".join(side_effects(content, None, ranger)),
        key="A",
        element=element_tag(content, ranger.element),
        forecasts=foreseen(None),
    )
    guard = _("Blocks {share} of damage and all statuses. Restores EG.")
    words = [guard.format(share=percent(1 - tuning.guard_factor))]
    words += [_("Staggers the dealer of a heavy blow.")] if battle.hard_zone else []
    answers = forecasts.heavy_dealer(content, battle) is not None
    yield Choice(MoveKind.GUARD, _("Guard"), " ".join(words), "G", answers=answers)
    for number, skill in enumerate((content.get(Skill, key) for key in ranger.skills), start=1):
        yield Choice(
            f"{MoveKind.SKILL}:{skill.key}",
            local(skill.name),
            " ".join(side_effects(content, skill, ranger)),
            str(number) if number < 10 else "",
            _("{count} EG").format(count=skill.cost),
            skill.cost <= ranger.energy,
            element_tag(content, hit_of(ranger, skill).element if skill.power else None),
            foreseen(skill) if skill.power else [],
        )


def _items(content: Catalogue, battle: Battle, kit: Kit) -> Iterator[Choice]:
    """One that has run out keeps its place until the fight ends, so that no button moves."""
    for key in sorted({*battle.used, *(stack.consumable for stack in kit.supplies)}):
        supply, held = content.get(Consumable, key), kit.count_of(key)
        breaks = any(forecasts.item_breaks(supply, enemy) for enemy in battle.enemies)
        reach = [_("Hits every enemy.")] if supply.damage or supply.status else []
        yield Choice(
            f"{MoveKind.ITEM}:{key}",
            local(supply.name),
            " ".join([*reach, *supply_statuses(content, supply)]),
            cost=f"×{held}",
            possible=held > 0,
            element=element_tag(content, supply.element),
            forecasts=list(_item_forecasts(content, battle, supply)),
            portrait=art.portrait(content, supply.sprite),
            answers=held > 0 and breaks,
        )


def _item_forecasts(content: Catalogue, battle: Battle, supply: Consumable) -> Iterator[Forecast]:
    """An item comes before any hit, so these are exact."""
    health, energy = item_relief(supply, battle.ranger)
    if health:
        healed = health_regained(battle.ranger, health)
        yield Forecast(None, _("Heals {count} HP.").format(count=figure(healed)))
    if energy:
        rested = energy_regained(battle.ranger, energy)
        yield Forecast(None, _("Restores {count} EG.").format(count=figure(rested)))
    for at in battle.targets if supply.damage else []:
        target = battle.fighters[at]
        damage = figure(item_damage(content, supply, target))
        words = _("Deals {damage} damage.").format(damage=damage)
        weak_spot = finds_weak_spot(supply.element, target)
        yield Forecast(at, words, weak_spot, forecasts.item_breaks(supply, target))


def _bar(fighter: Fighter, stat: Stat, left: int) -> Meter:
    most = fighter.stats[stat]
    return Meter(stat_name(stat), left / most, out_of(left, most), tone=stat)


def _resisted(content: Catalogue, fighter: Fighter) -> str | None:
    resists = fighter.enemy and elemental_factor(content, fighter, fighter.element) < 1
    return fighter.element if resists else None


def _risk(acting: float) -> str:
    return _("Chance to act: {odds}.").format(odds=chance(acting)) if acting < 1 else ""


def _intent(content: Catalogue, enemy: Fighter, ranger: Fighter) -> Intent:
    acting = forecasts.chance_to_act(content, enemy)
    if not acting:
        return Intent(_("Turn lost."), 0, "", "", special=False)
    skill = content.get(Skill, enemy.intent) if enemy.intent else None
    plain = _("Heavy blow") if enemy.winding_up else _("Attack")
    return Intent(
        local(skill.name) if skill else plain,
        forecasts.announced_loss(content, enemy, ranger),
        " ".join(side_effects(content, skill, enemy)),
        _risk(acting),
        special=skill is not None or bool(enemy.winding_up),
        heavy=bool(enemy.winding_up),
        guarded=forecasts.announced_loss(content, enemy, ranger, guard=True),
        faster=not forecasts.strikes_first(ranger, enemy),
    )


def _hits(content: Catalogue, battle: Battle, skill: Skill | None) -> list[Forecast]:
    element, found = hit_of(battle.ranger, skill).element, []
    for at in battle.targets:
        target = battle.fighters[at]
        damage = forecasts.usual_loss(content, battle.ranger, target, skill)
        words = _("About {damage} damage.").format(damage=figure(damage))
        in_time = target.winding_up and forecasts.strikes_first(battle.ranger, target)
        if in_time and damage >= target.health:
            words = _("About {damage}: a knockout!").format(damage=figure(damage))
        breaks = forecasts.hit_breaks(battle.ranger, target, skill)
        found.append(Forecast(at, words, finds_weak_spot(element, target), breaks))
    return found


def moment_of(kit: Kit, journey: Journey) -> str:
    """Different for every round that the ranger ever fights."""
    return f"{kit.ranger.expeditions}-{journey.fight}-{journey.battle.round}"
