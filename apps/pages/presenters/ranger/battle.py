"""A battle: the fighters, and the orders that the ranger can be given."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Consumable, Stat, Status
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules import blows
from apps.expeditions.rules.battle import Act, Battle
from apps.expeditions.rules.content import BattleTuning, Skill
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.rules.messages import Line
from apps.game.gear_wording import fighter_names, stat_name
from apps.game.wording import local, percent
from apps.pages.presenters import art
from apps.pages.presenters.parts import Meter, out_of
from apps.pages.presenters.ranger.gear import supply_effects
from apps.pages.presenters.ranger.palette import Tag, element_tag
from apps.pages.presenters.ranger.skills import side_effects, status_effects

_BLOWS = [line.name for line in (Line.HIT, Line.CRITICAL_HIT, Line.WEAK_SPOT, Line.DODGES)]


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
    special: bool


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
    """The usual damage of an order on one enemy."""

    target: int
    damage: int
    weak_spot: bool


@dataclass(frozen=True)
class Choice:
    order: str
    label: str
    effects: str = ""
    key: str = ""
    cost: str = ""
    possible: bool = True
    element: Tag | None = None
    forecasts: list[Forecast] = field(default_factory=list)
    portrait: art.Portrait | None = None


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
            element_tag(content, fighter.element) if at else None,
            _intent(content, fighter, battle.ranger) if at and fighter.standing else None,
        )


def likely_target(battle: Battle) -> int | None:
    """Whoever was struck last round, so that a reload keeps the player's aim."""
    struck = [line["target"] for line in battle.log if line["code"] in _BLOWS]
    return next((at for at in [*struck, *battle.targets] if at in battle.targets), None)


def moves(content: Catalogue, battle: Battle) -> Iterator[Choice]:
    ranger, tuning = battle.ranger, content.one(BattleTuning)
    yield Choice(
        Act.ATTACK,
        _("Attack"),
        key="A",
        element=element_tag(content, ranger.element),
        forecasts=_forecasts(content, battle, None),
    )
    guard = _("Blocks {share} of damage and all statuses. Restores EG.")
    yield Choice(Act.GUARD, _("Guard"), guard.format(share=percent(1 - tuning.guard_factor)), "G")
    for number, skill in enumerate((content.get(Skill, key) for key in ranger.skills), start=1):
        yield Choice(
            f"{Act.SKILL}:{skill.key}",
            local(skill.name),
            " ".join(side_effects(content, skill, ranger)),
            str(number) if number < 10 else "",
            _("{count} EG").format(count=skill.cost),
            skill.cost <= ranger.energy,
            element_tag(content, blows.blow_of(ranger, skill).element if skill.power else None),
            _forecasts(content, battle, skill) if skill.power else [],
        )


def item_choices(content: Catalogue, kit: Kit) -> Iterator[Choice]:
    for stack in kit.supplies:
        supply = content.get(Consumable, stack.consumable)
        yield Choice(
            f"{Act.ITEM}:{supply.key}",
            local(supply.name),
            " ".join(supply_effects(content, supply)),
            cost=f"×{stack.count}",
            portrait=art.portrait(content, supply.sprite),
        )


def flee_odds(content: Catalogue, battle: Battle) -> str:
    return percent(blows.flee_chance(content, battle.ranger, battle.enemies))


def _bar(fighter: Fighter, stat: Stat, left: int) -> Meter:
    most = fighter.stats[stat]
    return Meter(stat_name(stat), left / most, out_of(left, most), tone=stat)


def _intent(content: Catalogue, enemy: Fighter, ranger: Fighter) -> Intent:
    skill = content.get(Skill, enemy.intent) if enemy.intent else None
    damage = _damage(content, enemy, ranger, skill)
    if skill is None:
        return Intent(_("Attack"), damage, "", special=False)
    return Intent(local(skill.name), damage, " ".join(side_effects(content, skill, enemy)), True)


def _forecasts(content: Catalogue, battle: Battle, skill: Skill | None) -> list[Forecast]:
    element = blows.blow_of(battle.ranger, skill).element
    return [
        Forecast(
            at,
            _damage(content, battle.ranger, battle.fighters[at], skill),
            weak_spot=element is not None and element == battle.fighters[at].weakness,
        )
        for at in battle.targets
    ]


def _damage(content: Catalogue, attacker: Fighter, target: Fighter, skill: Skill | None) -> int:
    blow = blows.blow_of(attacker, skill)
    return max(1, round(blows.usual_damage(content, attacker, target, blow))) if blow.power else 0
