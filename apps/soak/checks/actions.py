"""Each confirmed action took effect once, and no other did."""

from apps.soak.checks.check import PLAYERS, Check

_DEMOLISHED = "(SELECT target FROM confirmed WHERE route = 'buildings/{}/demolish/')"
_BOTS_BID = f"(SELECT lot_id FROM trade_bid WHERE zoo_id NOT IN {PLAYERS})"
_WON = "confirmed WHERE route LIKE 'lots/%' AND answer->>'you_won' = 'true'"
_CLOSING = "confirmed WHERE route IN ('wanted/{}/fill/', 'wanted/{}/cancel/')"

CHECKS = [
    Check(
        "the receipts of {}",
        "SELECT key, 1 FROM confirmed",
        "SELECT key, 1 FROM accounts_receipt",
    ),
    Check(
        "the cells of zoo {}",
        f"""SELECT zoo_id, 1 FROM opening_cell WHERE zoo_id IN {PLAYERS}
        UNION ALL SELECT zoo, 1 FROM confirmed WHERE route = 'cells/buy/'""",
        f"SELECT zoo_id, 1 FROM zoo_cell WHERE zoo_id IN {PLAYERS}",
    ),
    Check(
        "the level of building {}",
        f"""SELECT * FROM (
            SELECT id, level FROM opening_building WHERE zoo_id IN {PLAYERS}
            UNION ALL SELECT (answer->>'id')::bigint, 1 FROM confirmed
            WHERE route = 'buildings/' OR route LIKE 'buildings/%/upgrade/'
        ) built WHERE id NOT IN {_DEMOLISHED}""",
        f"SELECT id, level FROM zoo_building WHERE zoo_id IN {PLAYERS}",
    ),
    Check(
        "decoration {}",
        f"""SELECT id, 1 FROM opening_decoration WHERE zoo_id IN {PLAYERS}
        UNION ALL SELECT (answer->>'id')::bigint, 1 FROM confirmed WHERE route = 'decorations/'
        UNION ALL SELECT target, -1 FROM confirmed WHERE route LIKE 'decorations/%/remove/'""",
        f"SELECT id, 1 FROM zoo_decoration WHERE zoo_id IN {PLAYERS}",
    ),
    Check(
        "the bids on lot {}",
        f"""SELECT target, 1 FROM confirmed
        WHERE route SIMILAR TO 'lots/%/(bids|buy)/' AND target NOT IN {_BOTS_BID}""",
        f"SELECT id, bid_count FROM trade_lot WHERE id NOT IN {_BOTS_BID}",
    ),
    Check(
        "the sales of lot {}",
        f"SELECT target || ' to zoo ' || zoo, 1 FROM {_WON}",
        f"""SELECT lot_id || ' to zoo ' || buyer_id, 1 FROM trade_sale
        WHERE lot_id IN (SELECT target FROM {_WON})""",
    ),
    Check(
        "the sales to ads of animal {}",
        """SELECT body->>'animal' || ' by zoo ' || zoo, 1 FROM confirmed
        WHERE route = 'wanted/{}/fill/'""",
        f"""SELECT animal_id || ' by zoo ' || seller_id, 1 FROM trade_sale
        WHERE lot_id IS NULL AND seller_id IN {PLAYERS}""",
    ),
    Check(
        "the closings of ad {}",
        f"SELECT DISTINCT target, 1 FROM {_CLOSING}",
        f"SELECT target, 1 FROM {_CLOSING}",
    ),
    Check(
        "the answers to contract {}",
        "SELECT DISTINCT target, 1 FROM confirmed WHERE route = 'contracts/{}/answer/'",
        "SELECT target, 1 FROM confirmed WHERE route = 'contracts/{}/answer/'",
    ),
    Check(
        "the releases of animal {}",
        "SELECT DISTINCT target, 1 FROM confirmed WHERE route = 'animals/{}/release/'",
        "SELECT target, 1 FROM confirmed WHERE route = 'animals/{}/release/'",
    ),
    Check(
        "the expeditions of zoo {}",
        """SELECT zoo_id, expeditions FROM opening_ranger
        UNION ALL SELECT zoo, 1 FROM confirmed WHERE route = 'zones/{}/set-out/'""",
        "SELECT zoo_id, expeditions FROM equipment_ranger",
    ),
]
