"""Bids that players made in 0.1.0, which had no limit on gains."""

import gzip

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.models.auctions import IS_LIVE
from apps.zoo.models import LedgerLine
from tests.support.market import expire_at, lines, stored
from tests.versions.freeze import KEPT


def test_they_settle_within_the_limit_after_the_upgrade(sqlite_file, settings, tmp_path):
    """Each of two players leads the other's lot at 50, with a maximum of 100.

    The leader of lot 12 has taken nothing, so may gain the allowance of 2,000. The leader of lot 13
    has taken less than 10,000.
    """
    settings.BUILAZOO_HOME = tmp_path
    dump = gzip.decompress((KEPT / "0.1.0/sqlite.sql.gz").read_bytes()).decode()
    with connection.constraint_checks_disabled():
        sqlite_file.executescript(dump)
    sqlite_file.executemany(
        "UPDATE trade_lot SET reference = ? WHERE id = ?", [(2080, 12), (50_000, 13)]
    )
    ContentType.objects.clear_cache()
    call_command("setup")
    with_bots = list(Lot.objects.filter(IS_LIVE).exclude(leader=None).exclude(pk__in=[12, 13]))
    raised, fallen = Lot.objects.get(pk=12), Lot.objects.get(pk=13)
    ledger = LedgerLine.objects.filter(pk__gt=LedgerLine.objects.latest("pk").pk)

    expire_at(240)
    expire_at(1000)

    assert [(stored(lot).status, stored(lot).price) for lot in (raised, fallen)] == [
        ("sold", 80),
        ("refused", 50),
    ]
    assert stored(fallen).animal.zoo_id == fallen.seller_id
    assert lines("PRICE_LIMITED") == lines("SALE_OVER_LIMIT") == [1, 10]
    # Its escrow of 100 comes back, and it pays 80.
    assert sum(line.amount for line in ledger.filter(zoo=raised.leader_id)) == 20
    assert with_bots
    for lot in with_bots:
        assert (stored(lot).status, stored(lot).price) == ("sold", lot.price)
    assert (Lot.objects.filter(escrow__gt=0).count(), audit()) == (0, [])
