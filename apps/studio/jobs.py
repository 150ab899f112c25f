"""The admin's tables, grouped by what a designer is trying to do rather than by app."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Job(NamedTuple):
    """`pictured` is the table whose first row's sprite stands for the job."""

    key: str
    name: StrOrPromise
    purpose: StrOrPromise
    pictured: str
    tables: str


JOBS = (
    Job(
        "animals",
        _("Animals"),
        _("Species, what they need, and how they breed."),
        "species",
        "species coats dangers care_tuning breeding_tuning genetics_tuning",
    ),
    Job(
        "zoo",
        _("Buildings and takings"),
        _("What players build, and what it earns."),
        "building_levels",
        "buildings decorations biomes fences habitat_tuning land_tuning visitor_tuning",
    ),
    Job(
        "newcomers",
        _("Newcomers"),
        _("The first zoo, and the objectives that guide it."),
        "labs",
        "start_tuning objectives objective_gates reward_shares",
    ),
    Job(
        "missions",
        _("Reasons to return"),
        _("Contracts, conservation programmes and prestige."),
        "decorations",
        "contracts contract_tuning programmes programme_tuning ranks prestige_tuning",
    ),
    Job(
        "world",
        _("World and cities"),
        _("The map, its sky, and where visitors come from."),
        "city_styles",
        "city_events campaigns city_styles city_tuning seasons weathers climates name_pools "
        "site_densities map_tuning world_tuning",
    ),
    Job(
        "market",
        _("Market and rivals"),
        _("Labs, trucks, auctions and bots."),
        "strategies",
        "labs strategies trade_tuning auction_tuning ad_tuning bot_tuning bot_layout_tuning "
        "bot_bloodline_tuning bot_ad_tuning",
    ),
    Job(
        "together",
        _("Playing together"),
        _("Friends, clubs, and what players may write."),
        "avatars",
        "emblems badge_colours club_tuning social_tuning stamps player_trade_tuning",
    ),
    Job(
        "loot",
        _("Loot"),
        _("What the ranger finds, buys and wears."),
        "weapons",
        "weapons armours consumables affixes rarities weapon_types equipment_tuning shop_tuning",
    ),
    Job(
        "battles",
        _("Expeditions"),
        _("Zones, enemies and the rules of battle."),
        "enemies",
        "zones enemies skills difficulties hard_zones statuses elements ranger_tuning "
        "battle_tuning",
    ),
    Job(
        "calendar",
        _("Calendar"),
        _("What is offered only between two dates."),
        "decorations",
        "periods",
    ),
    Job(
        "art",
        _("Art"),
        _("Every figure in the game, and the colours of its pages."),
        "zones",
        "sprites avatars theme",
    ),
)


def group_by_job(by_app: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In the shape of the admin's own list. A content table with no job stays under its app."""
    entries = [entry for app in by_app for entry in app["models"]]
    tables = {
        entry["model"].spec.table: entry for entry in entries if hasattr(entry["model"], "spec")
    }
    groups = [
        _group(
            job.key, job.name, [tables.pop(name) for name in job.tables.split() if name in tables]
        )
        | {"job": job}
        for job in JOBS
    ]
    for app in by_app:
        own = [entry for entry in app["models"] if entry in tables.values() or _is_studio(entry)]
        groups.append(app | {"models": own})
    live = [e for e in entries if not hasattr(e["model"], "spec") and not _is_studio(e)]
    groups.append(_group("live", _("Live game"), live))
    return [group for group in groups if group["models"]]


def _is_studio(entry: dict[str, Any]) -> bool:
    return entry["model"]._meta.app_label in ("content", "studio")


def _group(key: str, name: StrOrPromise, entries: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "app_label": key,
        "name": name,
        "app_url": f"{reverse('admin:index')}#job-{key}",
        "models": entries,
    }
