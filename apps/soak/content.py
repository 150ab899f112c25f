"""The starter content, hurried so that animals breed and lots close within a few ticks."""

from typing import Any

from apps.content.rules.packs import Tables

# By table, or by table and key.
_CHANGES: dict[str, dict[str, Any]] = {
    "species": {"breeding_ticks": 4, "growth_ticks": 1, "reception_ticks": 1},
    "buildings food": {"capacity": 30},
    "buildings nursery": {"capacity": 3},
    "buildings reception": {"capacity": 8},
    "buildings truck": {"capacity": 8},
    "start_tuning": {"sale_slots": 4, "first_birth_ticks": 2},
    "world_tuning": {"zoo_spacing_km": 80},
    "trade_tuning": {"loading_ticks": 1, "km_per_tick": 1000, "heliport_points": 1},
    "auction_tuning": {
        "lengths": [{"ticks": 3}],
        "newborn_ticks": 4,
        "last_moment_ticks": 1,
        "extension_ticks": 1,
        "answer_ticks": 3,
        "retraction_ticks": 1,
    },
    "ad_tuning": {"ad_ticks": 5},
    "contract_tuning": {"first_ticks": 2, "ticks_between": 24},
    "prestige_tuning": {"week_ticks": 48, "first_donation": 10, "donation_factor": 1.1},
    "player_trade_tuning": {"gains_allowance": 10**6},
    "ranger_tuning": {"most_stamina": 100, "stamina_ticks": 1},
    "battle_tuning": {"rest_ticks": 1},
    "shop_tuning": {"renewal_minutes": 1},
    "social_tuning": {"texts_an_hour": 1000, "requests_an_hour": 1000},
}


def hurried(tables: Tables) -> Tables:
    return {
        name: [
            row | _CHANGES.get(name, {}) | _CHANGES.get(f"{name} {row['key']}", {}) for row in rows
        ]
        for name, rows in tables.items()
    }


def revision(tables: Tables, number: int) -> Tables:
    """Something to publish, which changes every zoo's attractiveness."""
    return {"species": [row | {"appeal": row["appeal"] + number % 2} for row in tables["species"]]}
