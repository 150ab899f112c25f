"""A world of 0.1.0 takes this version's starter values, keeps its own, and plays on."""

import json

from apps.accounts.models import User
from apps.content.operations import read_packs, with_defaults
from apps.content.queries import live_tables
from apps.content.rules.changes import by_id, changes_between
from apps.expeditions.models import Expedition
from apps.expeditions.operations import auto_resolve
from apps.game.models import Incident
from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.models.auctions import IS_LIVE
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Animal, Zoo
from tests.support.admin_forms import PUBLISH, Controls, submit
from tests.support.game import run_ticks
from tests.support.operators import run
from tests.support.staff import signed_in
from tests.support.starter import STARTER, ticked_in
from tests.versions.freeze import KEPT
from tests.versions.world import EDITED_SPECIES


def test_it_takes_the_update_and_no_animal_suffers(transactional_db, tmp_path, settings):
    settings.BUILAZOO_HOME = tmp_path
    then = json.loads((KEPT / "0.1.0/facts.json").read_text())
    run("restore", KEPT / "0.1.0/backup.zip")
    assert "A starter update is waiting." in " ".join(run("setup"))
    fighting = Zoo.objects.get(owner__username="rivale")
    assert Expedition.objects.get(zoo=fighting).stage == "fighting"
    assert Lot.objects.filter(IS_LIVE).exclude(leader=None).exists()
    dead = set(Animal.objects.filter(state="dead"))

    keeper = signed_in(User.objects.get(username="keeper"))
    page = keeper.get(STARTER)
    review = keeper.post(STARTER, Controls(page).values | {"take": ticked_in(page)}, follow=True)
    assert "The checks pass, and this puts no animal in danger." in review.text
    submit(keeper, PUBLISH)

    starter = with_defaults(read_packs(settings.STARTER_CONTENT))
    edited = "species", EDITED_SPECIES
    assert [change.id for change in changes_between(starter, live_tables())] == [edited]
    assert by_id(live_tables())[edited]["price"] == then["draft_price"]
    assert "starter update" not in " ".join(run("setup"))

    assert auto_resolve(fighting.pk).stage != "fighting"
    run_ticks(TICKS_A_DAY)
    assert (audit(), Incident.objects.count()) == ([], 0)
    assert set(Animal.objects.filter(state="dead")) == dead
