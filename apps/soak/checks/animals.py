from apps.soak.checks.check import PLAYERS, Check

_ARRIVALS = """(
    SELECT zoo, (answer->>'animal')::bigint AS id FROM confirmed WHERE route = 'labs/{}/buy/'
    UNION ALL SELECT zoo, (answer->'spoils'->>'rescued')::bigint FROM confirmed
    WHERE route IN ('expedition/auto-resolve/', 'expedition/order/')
    AND answer->'spoils'->>'rescued' IS NOT NULL)"""
# Elsewhere, pruning may have left only a count of the animals that are dead or at a lab.
_UNPRUNED = "NOT IN (SELECT zoo_id FROM trade_bygones)"

CHECKS = [
    Check(
        "the animals that zoo {} has ever had",
        "SELECT id, animals_received FROM zoo_zoo",
        """SELECT zoo_id, 1 FROM zoo_animal UNION ALL SELECT seller_id, 1 FROM trade_sale
        UNION ALL SELECT zoo_id, deaths + lab_sales + releases + sales FROM trade_bygones""",
    ),
    Check(
        "the animals that came to zoo {}",
        f"""SELECT id, animals_received - births FROM opening_zoo WHERE id IN {PLAYERS}
        UNION ALL SELECT id, births FROM zoo_zoo WHERE id IN {PLAYERS}
        UNION ALL SELECT zoo, 1 FROM {_ARRIVALS} arrival
        UNION ALL SELECT buyer_id, 1 FROM trade_sale WHERE buyer_id IN {PLAYERS}
        AND id NOT IN (SELECT id FROM opening_sale)""",
        f"SELECT id, animals_received FROM zoo_zoo WHERE id IN {PLAYERS}",
    ),
    Check(
        "animal {}, bought or rescued",
        f"SELECT id, 1 FROM {_ARRIVALS} arrival WHERE zoo {_UNPRUNED}",
        f"""SELECT id, 1 FROM zoo_animal
        WHERE id IN (SELECT id FROM {_ARRIVALS} arrival WHERE zoo {_UNPRUNED})""",
    ),
    Check(
        "the animals with tag {}",
        "SELECT DISTINCT tag, 1 FROM zoo_animal",
        "SELECT tag, 1 FROM zoo_animal",
    ),
    Check(
        "animal {}",
        """SELECT id || ' in zoo ' || first_zoo_id, 1 FROM zoo_animal
        UNION ALL SELECT animal_id || ' in zoo ' || buyer_id, 1 FROM trade_sale
        UNION ALL SELECT animal_id || ' in zoo ' || seller_id, -1 FROM trade_sale""",
        "SELECT id || ' in zoo ' || zoo_id, 1 FROM zoo_animal",
    ),
    Check(
        "the animals that zoo {} sold to labs",
        """SELECT zoo, 1 FROM confirmed WHERE route = 'animals/{}/sell/'""",
        f"""SELECT zoo_id, 1 FROM zoo_animal WHERE state = 'sold' AND zoo_id IN {PLAYERS}
        UNION ALL SELECT zoo_id, lab_sales FROM trade_bygones WHERE zoo_id IN {PLAYERS}""",
    ),
    Check(
        "the trucks for animal {}",
        "SELECT id, 1 FROM zoo_animal WHERE state IN ('won', 'transit')",
        "SELECT animal_id, 1 FROM trade_delivery",
    ),
    Check(
        "the live lots of animal {}",
        "SELECT id, 1 FROM zoo_animal WHERE listed",
        "SELECT animal_id, 1 FROM trade_lot WHERE status IN ('open', 'deciding')",
    ),
]
