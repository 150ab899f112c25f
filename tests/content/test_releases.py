import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import ProtectedError

from apps.content.models import Release
from apps.content.operations import publish
from apps.content.queries import content_of_release, live_content
from apps.content.rules.problems import InvalidContent
from apps.game.operations.setup import set_up
from apps.trade.models import LabOffer, TradeTuning
from apps.zoo.models import Species
from tests.support.content import fixed_tables, pending_changes

pytestmark = pytest.mark.usefixtures("world")


def set_price(key, price):
    Species.objects.filter(key=key).update(price=price)


def live_price(key):
    return live_content().get(Species.spec, key).price


def starter_with_okapi(**values):
    tables = fixed_tables()
    tables["species"].append(tables["species"][-1] | {"key": "okapi", "price": 900} | values)
    return tables


def test_a_release_never_changes():
    set_price("fox", 500)
    release = publish()

    assert content_of_release(1).get(Species.spec, "fox").price == 400
    assert live_price("fox") == 500
    with pytest.raises(IntegrityError):
        release.save()


def test_a_published_row_keeps_its_key_and_is_not_deleted():
    zebra = Species.objects.get(key="zebra")
    zebra.key = "horse"

    with pytest.raises(ValidationError, match="keeps its key"):
        zebra.full_clean()
    with pytest.raises(ProtectedError):
        zebra.delete()


def test_setting_up_again_keeps_published_edits_and_leaves_others_pending():
    set_price("fox", 500)
    publish()
    set_price("duck", 70)

    set_up(starter=fixed_tables())

    assert (live_price("fox"), live_price("duck")) == (500, 50)
    assert [change.after["price"] for change in pending_changes()] == [70]
    assert Release.objects.count() == 2


def test_a_new_starter_row_goes_live_without_the_pending_edits():
    set_price("duck", 70)

    set_up(starter=starter_with_okapi())

    assert (live_price("okapi"), live_price("duck")) == (900, 50)
    assert Species.objects.get(key="okapi").published
    assert [change.after["key"] for change in pending_changes()] == ["duck"]


def test_a_new_starter_row_does_not_overwrite_a_draft_with_its_key():
    own = Species.objects.get(key="zebra")
    own.pk, own.key, own.published, own.price = None, "okapi", False, 777
    own.save()

    set_up(starter=starter_with_okapi())

    [change] = pending_changes()
    assert (change.before["price"], change.after["price"]) == (900, 777)


def test_a_new_starter_row_that_clashes_with_a_published_edit_waits_in_the_draft():
    TradeTuning.objects.update(lab_buying_share=0.55)
    publish()
    starter = starter_with_okapi()
    bargain = {"key": "okapi", "species": "okapi", "price_factor": 0.52}
    starter["lab_offers"].append(starter["lab_offers"][2] | bargain)

    set_up(starter=starter)
    set_up(starter=starter)

    assert (live_price("okapi"), "okapi" in live_content().table(LabOffer.spec)) == (900, False)
    assert LabOffer.objects.get(key="okapi").not_ready
    assert (pending_changes(), Release.objects.count()) == ([], 3)


def test_a_bad_starter_row_changes_nothing():
    with pytest.raises(InvalidContent):
        set_up(starter=starter_with_okapi(sprite="ghost"))

    assert not Species.objects.filter(key="okapi").exists()
    assert Release.objects.count() == 1
