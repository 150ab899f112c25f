"""The odds of a weapon, an armour, an enemy, a zone or a coat, by the draft as last saved."""

from collections.abc import Callable, Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from apps.content.admin.links import url_of
from apps.content.admin.site import draft_of
from apps.content.rules import packs
from apps.content.rules.catalogue import Catalogue
from apps.content.validation import describe, problems_in
from apps.core.rules.randomness import seeded
from apps.equipment.rules.content import Affix, Armour, RangerTuning, Rarity, Weapon
from apps.equipment.rules.items import generate
from apps.equipment.rules.odds import affix_odds
from apps.expeditions.rules import odds
from apps.expeditions.rules.content import Difficulty, Enemy, ZoneKind
from apps.expeditions.rules.zones import Area
from apps.expeditions.wording import roll_effect
from apps.genetics.rules.content import Coat
from apps.studio.views.base import designers_only, studio_page
from apps.studio.views.coat_odds import of_coat
from apps.wording.formats import local
from apps.world.rules.geometry import Spot

SAMPLES, RUNS, LEVELS_SHOWN = 12, 100, 10


def _of_base(request: HttpRequest, content: Catalogue, base: Weapon | Armour) -> dict[str, Any]:
    chances, names = (
        affix_odds(content, base),
        {k: local(a.name) for k, a in content.table(Affix).items()},
    )
    seed = request.GET.get("seed", "")[:20]
    rng = seeded("samples", seed)
    rolled = [generate(content, base, rng) for _ in range(SAMPLES)]
    return {
        "counts": [(count, 100 * chance) for count, chance in sorted(chances.counts.items())],
        "singles": _likeliest((names[key], chance) for key, chance in chances.singles.items()),
        "pairs": _likeliest(
            (f"{names[a]} + {names[b]}", chance) for (a, b), chance in chances.pairs.items()
        ),
        "samples": [(item, [roll_effect(content, roll) for roll in item.rolls]) for item in rolled],
        "next_seed": rng.randrange(10**6),
    }


def _of_enemy(request: HttpRequest, content: Catalogue, enemy: Enemy) -> dict[str, Any]:
    drops = odds.expected_drops(content, enemy)
    resale = sum(drop.resale for drop in drops)
    return {
        "drops": [(local(drop.thing.name), drop) for drop in drops],
        "count": sum(drop.count for drop in drops),
        "value": sum(drop.value for drop in drops),
        "resale": resale,
        "earnings": [
            (local(each.name), enemy.experience * each.experience_factor, bounty, bounty + resale)
            for each in _difficulties(content)
            for bounty in [enemy.coins * each.coin_factor]
        ],
    }


def _of_zone(request: HttpRequest, content: Catalogue, kind: ZoneKind) -> dict[str, Any]:
    difficulties, top = _difficulties(content), content.one(RangerTuning).top_level
    difficulty = content.table(Difficulty).get(request.GET.get("difficulty", ""), difficulties[0])
    rarity = content.table(Rarity).get(request.GET.get("gear", ""))
    area = Area(0, "", kind, difficulty, Spot(0, 0))
    spread = (
        1 + round((top - 1) * (step / (LEVELS_SHOWN - 1)) ** 2) for step in range(LEVELS_SHOWN)
    )
    return {
        "difficulties": [(d.key, local(d.name), d is difficulty) for d in difficulties],
        "rarities": [
            (each.key, local(each.name), each is rarity)
            for each in sorted(content.offered(Rarity), key=lambda each: each.order)
        ],
        "runs": RUNS,
        "advised_level": difficulty.advised_level,
        "rates": [
            (
                level,
                round(
                    100 * odds.win_rate(content, area, level, rarity.key if rarity else None, RUNS)
                ),
            )
            for level in sorted({*spread, min(top, difficulty.advised_level)})
        ],
    }


REPORTS: dict[str, tuple[Any, str, Callable[..., dict[str, Any]]]] = {
    Weapon.table: (Weapon, "base", _of_base),
    Armour.table: (Armour, "base", _of_base),
    Enemy.table: (Enemy, "enemy", _of_enemy),
    ZoneKind.table: (ZoneKind, "zone", _of_zone),
    Coat.table: (Coat, "coat", of_coat),
}


@designers_only
def show(request: HttpRequest, table: str, key: str) -> HttpResponse:
    """Rows that are not ready count here: this is how their designer gets them ready."""
    draft = draft_of(request)
    row = draft.rows.get((table, key))
    if row is None or table not in REPORTS:
        raise Http404
    spec, template, report = REPORTS[table]
    tables = packs.merge(
        [draft.tables, *({name: [draft.rows[name, k].as_row()]} for name, k in draft.held_back)]
    )
    errors, content = [describe(problem) for problem in problems_in(tables)], Catalogue(tables)
    return studio_page(
        request,
        f"studio/odds/{template}.html",
        _("Odds: {name}").format(name=row),
        row_url=url_of(row),
        errors=errors,
        **({} if errors else report(request, content, content.get(spec, key))),
    )


def _likeliest(chances: Iterable[tuple[str, float]]) -> list[tuple[str, float]]:
    return sorted(((name, 100 * chance) for name, chance in chances), key=lambda each: -each[1])


def _difficulties(content: Catalogue) -> list[Difficulty]:
    return sorted(content.offered(Difficulty), key=lambda difficulty: difficulty.rank)
