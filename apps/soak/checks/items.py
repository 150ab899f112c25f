from apps.soak.checks.check import Check

_SPOILS = """(SELECT zoo, answer->'spoils' AS spoils FROM confirmed
    WHERE route IN ('expedition/auto-resolve/', 'expedition/order/')) fight"""

CHECKS = [
    Check(
        "item {}",
        f"""SELECT id || ' in zoo ' || zoo_id, 1 FROM opening_item WHERE place IN ('bag', 'worn')
        UNION ALL SELECT item->>'id' || ' in zoo ' || zoo, 1
        FROM {_SPOILS}, jsonb_array_elements(spoils->'items') item
        UNION ALL SELECT body->>'item' || ' in zoo ' || zoo, 1 FROM confirmed
        WHERE route LIKE '%/buy-item/'
        UNION ALL SELECT body->>'item' || ' in zoo ' || zoo, -1 FROM confirmed
        WHERE route LIKE '%/sell-item/'""",
        "SELECT id || ' in zoo ' || zoo_id, 1 FROM equipment_item WHERE place IN ('bag', 'worn')",
    ),
    Check(
        "the stock lines of item {}",
        "SELECT id, 1 FROM equipment_item WHERE place = 'shop'",
        "SELECT item_id, 1 FROM shops_stockline WHERE item_id IS NOT NULL",
    ),
    Check(
        "the supply of {}",
        f"""SELECT consumable || ' in zoo ' || zoo_id, count FROM opening_supply
        UNION ALL SELECT consumable || ' in zoo ' || zoo, 1
        FROM {_SPOILS}, jsonb_array_elements_text(spoils->'consumables') consumable
        UNION ALL SELECT body->>'consumable' || ' in zoo ' || zoo, (body->>'count')::int
        FROM confirmed WHERE route LIKE '%/buy-supplies/'
        UNION ALL SELECT body->>'consumable' || ' in zoo ' || zoo, -(body->>'count')::int
        FROM confirmed WHERE route LIKE '%/sell-supplies/'
        UNION ALL SELECT body->>'key' || ' in zoo ' || zoo, -1
        FROM confirmed WHERE body->>'act' = 'item'""",
        "SELECT consumable || ' in zoo ' || zoo_id, count FROM equipment_supply",
    ),
]
