from apps.soak.checks.check import PLAYERS, Check

_BROUGHT_HOME = """CASE WHEN answer->>'stage' IN ('cleared', 'home')
    THEN (answer->>'bounty')::bigint ELSE 0 END"""
# A route, the code under which the ledger books it, and the amount by the API's answer.
_PAYMENTS = f"""(VALUES
    ('animals/{{}}/sell/', 'LAB_SALE', (answer->>'price')::bigint),
    ('buildings/{{}}/demolish/', 'DEMOLITION', (answer->>'refund')::bigint),
    ('wanted/', 'AD_HELD', -(answer->>'price')::bigint),
    ('wanted/{{}}/fill/', 'AD_SALE', (answer->>'price')::bigint),
    ('wanted/{{}}/fill/', 'AD_FEE', -(answer->>'fee')::bigint),
    ('zones/{{}}/shop/buy-item/', 'SHOP_PURCHASE', -(answer->>'price')::bigint),
    ('zones/{{}}/shop/buy-supplies/', 'SHOP_PURCHASE', -(answer->>'price')::bigint),
    ('zones/{{}}/shop/sell-item/', 'SHOP_SALE', (answer->>'price')::bigint),
    ('zones/{{}}/shop/sell-supplies/', 'SHOP_SALE', (answer->>'price')::bigint),
    ('expedition/auto-resolve/', 'BOUNTY', {_BROUGHT_HOME}),
    ('expedition/go-home/', 'BOUNTY', {_BROUGHT_HOME}),
    ('expedition/order/', 'BOUNTY', {_BROUGHT_HOME})
) AS payment (route, code, amount)"""
_BOOKED = f"""zoo_id IN {PLAYERS} AND code IN
    ('LAB_SALE', 'DEMOLITION', 'AD_HELD', 'AD_SALE', 'AD_FEE', 'SHOP_PURCHASE', 'SHOP_SALE',
    'BOUNTY')"""

CHECKS = [
    Check(
        "the purse of zoo {}",
        """SELECT zoo_id, amount FROM zoo_ledgerline WHERE currency = 'coins' UNION ALL
        SELECT id, unbooked_tickets + unbooked_gifts + unbooked_parking FROM zoo_zoo""",
        "SELECT id, coins FROM zoo_zoo",
    ),
    Check(
        "the research points of zoo {}",
        """SELECT zoo_id, amount FROM zoo_ledgerline WHERE currency = 'research' UNION ALL
        SELECT id, unbooked_research FROM zoo_zoo""",
        "SELECT id, research FROM zoo_zoo",
    ),
    Check(
        "the prestige of zoo {}",
        "SELECT zoo_id, amount FROM zoo_ledgerline WHERE currency = 'prestige'",
        "SELECT id, prestige FROM zoo_zoo",
    ),
    Check(
        "what contracts and donations paid zoo {}",
        """SELECT zoo, (answer->>'prestige')::bigint FROM confirmed
        WHERE route IN ('contracts/{}/answer/', 'prestige/donate/')""",
        f"""SELECT zoo_id, amount FROM zoo_ledgerline WHERE zoo_id IN {PLAYERS}
        AND currency = 'prestige' AND code IN ('CONTRACT', 'DONATION')""",
    ),
    Check(
        "the escrow of zoo {}",
        """SELECT zoo_id, -amount FROM zoo_ledgerline
        WHERE code IN ('ESCROW_HELD', 'AD_HELD', 'ESCROW_RELEASED')""",
        """SELECT leader_id, escrow FROM trade_lot WHERE leader_id IS NOT NULL UNION ALL
        SELECT zoo_id, price FROM trade_ad WHERE status = 'open'""",
    ),
    Check(
        "what other zoos paid zoo {}",
        "SELECT seller_id, price FROM trade_sale",
        "SELECT zoo_id, amount FROM zoo_ledgerline WHERE code IN ('LOT_SALE', 'AD_SALE')",
    ),
    Check(
        "what zoo {} paid other zoos",
        "SELECT buyer_id, price FROM trade_sale",
        "SELECT zoo_id, -amount FROM zoo_ledgerline WHERE code IN ('LOT_PURCHASE', 'AD_PURCHASE')",
    ),
    Check(
        "the ledger of zoo {}",
        f"""SELECT zoo_id || ', ' || code, amount FROM opening_ledgerline WHERE {_BOOKED} UNION ALL
        SELECT zoo || ', ' || code, amount FROM confirmed
        JOIN LATERAL {_PAYMENTS} ON payment.route = confirmed.route""",
        f"SELECT zoo_id || ', ' || code, amount FROM zoo_ledgerline WHERE {_BOOKED}",
    ),
    # A tick that is missed or repeated is an hour's takings lost or doubled.
    Check(
        "the ticks of zoo {}",
        """SELECT zoo.id, zoo.clock + world.tick - opening.tick
        FROM opening_zoo zoo, world_world world, opening_world opening""",
        "SELECT id, clock FROM zoo_zoo WHERE id IN (SELECT id FROM opening_zoo)",
    ),
]
