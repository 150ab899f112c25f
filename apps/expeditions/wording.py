"""Affixes and battles, put into the reader's language."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Affix, Effect, EffectText, Stat, StatName
from apps.equipment.rules.items import Roll
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.content import Enemy
from apps.expeditions.rules.messages import BattleLogCode
from apps.wording.formats import local, percent
from apps.wording.messages import say

_HALF_A_POINT = 0.00501


def stat_name(stat: str) -> str:
    return say(StatName[Stat(stat).name])


def roll_effect(content: Catalogue, roll: Roll) -> str:
    """“+12 ATK”."""
    effect, subject = Effect(roll["effect"]), roll["subject"] or ""
    named = {
        Effect.STAT: {"stat": stat_name(subject) if effect == Effect.STAT else ""},
        Effect.ELEMENTAL_RESIST: {"element": subject},
        Effect.STATUS_INFLICT: {"status": subject},
    }
    params = {"value": f"{roll['value']:+}", **named.get(effect, {})}
    return say(EffectText[effect.name], params, content)


def summed_effect(content: Catalogue, key: str, value: int) -> str:
    """For a key of a fighter's `effects`."""
    effect, _slash, subject = key.partition("/")
    return roll_effect(content, Roll(affix="", effect=effect, subject=subject, value=value))


def chance(share: float) -> str:
    """Rounding never makes a possible thing read 0 %, nor an uncertain one 100 %."""
    if 0 < share < _HALF_A_POINT:
        return f"<\N{NO-BREAK SPACE}{percent(0.01)}"
    return percent(min(share, 0.99) if round(share, 9) < 1 else 1)


def roll_name(content: Catalogue, roll: Roll) -> str:
    return local(content.get(Affix, roll["affix"]).name)


def fighter_names(content: Catalogue, battle: Battle) -> list[str]:
    """Enemies of one kind are told apart by a letter."""
    keys, names = [fighter.enemy for fighter in battle.fighters], []
    for at, key in enumerate(keys):
        name = local(content.get(Enemy, key).name) if key else gettext("Ranger")
        letter = chr(ord("A") + keys[:at].count(key))
        names.append(f"{name} {letter}" if keys.count(key) > 1 else name)
    return names


def narrate(content: Catalogue, battle: Battle) -> Iterator[tuple[dict[str, Any], str]]:
    """Each line of the log, with its sentence."""
    names = fighter_names(content, battle)
    for line in battle.log:
        who = {role: names[line[role]] for role in ("actor", "target") if role in line}
        yield line, say(BattleLogCode[line["code"]], line | who, content)
