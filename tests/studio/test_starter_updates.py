"""An upgrade's new starter values, offered as a change to the draft."""

from datetime import timedelta

import pytest
from django.utils import timezone

from apps.content.models import Release
from apps.content.operations import discard_draft, publish
from apps.content.queries import Draft, live_content
from apps.content.starter import count_waiting
from apps.game.operations.setup import set_up
from apps.studio import scheduling
from apps.zoo.models import Species
from apps.zoo.rules import content
from tests.support.admin_forms import Controls
from tests.support.content import fixed_content, fixed_tables, pending_changes
from tests.support.ranger import republish
from tests.support.starter import STARTER, ticked_in

RABBIT, DUCK = (fixed_content().get(content.Species, key) for key in ("rabbit", "duck"))
BANNER = "This version has new starter values"


def upgrade(**species):
    set_up(1, fixed_tables(species=species))


def answer(client, page=None, more=(), **button):
    page = page or client.get(STARTER)
    sent = Controls(page).values | {"take": [*ticked_in(page), *more]} | button
    return client.post(STARTER, sent, follow=True)


def draft_of(key):
    return Species.objects.values_list("price", "appeal", "name_en").get(key=key)


@pytest.fixture
def upgraded(designer):
    """The designers have repriced and renamed the rabbit. The upgrade changes it and the duck."""
    republish(Species, "rabbit", price=61, name_en="Bunny")
    upgrade(rabbit={"price": 72, "appeal": 9}, duck={"price": 83})
    return designer


def test_nothing_waits_in_a_world_that_has_this_starter(designer):
    republish(Species, "rabbit", price=61)
    upgrade()
    assert BANNER not in designer.get("/admin/").text
    assert "No new starter value is waiting." in designer.get(STARTER).text


def test_untouched_values_are_ticked_and_go_to_the_draft_alone(upgraded):
    assert f"{BANNER} for 2 rows." in upgraded.get("/admin/").text
    page = upgraded.get(STARTER)
    assert ticked_in(page) == ["species/rabbit/appeal", "species/duck"]
    [rabbit] = page.context["edited"]
    lines = {line.label: (line.old, line.theirs, line.new, bool(line.box)) for line in rabbit.lines}
    assert lines[str(Species.price.field.verbose_name)] == (["50"], ["61"], ["72"], True)
    assert lines["name in English"] == (["Rabbit"], ["Bunny"], ["Rabbit"], False)

    assert BANNER not in answer(upgraded).text
    taken = {change.id[1]: change.fields for change in pending_changes()}
    assert taken == {"duck": ["price"], "rabbit": ["appeal"]}
    assert live_content().get(content.Species, "duck") == DUCK
    assert Release.objects.count() == 2


def test_one_value_of_an_edited_row_is_taken_and_the_other_stays_on_offer(upgraded):
    answer(upgraded, more=["species/rabbit/name_en"])
    assert draft_of("rabbit") == (61, 9, "Bunny")
    publish()
    upgrade(rabbit={"price": 72, "appeal": 9}, duck={"price": 83})
    assert count_waiting(Draft()) == 0
    answer(upgraded, more=["species/rabbit/price"])
    assert draft_of("rabbit") == (72, 9, "Bunny")


def test_a_row_edited_while_the_page_was_open_is_not_overwritten(upgraded):
    page = upgraded.get(STARTER)
    Species.objects.filter(key="duck").update(price=99)
    again = answer(upgraded, page)
    assert "The draft has changed since you looked." in again.text
    assert (draft_of("duck")[0], ticked_in(again)) == (99, ["species/rabbit/appeal"])


def test_a_discarded_update_is_offered_again_and_a_declined_one_is_not(upgraded):
    answer(upgraded)
    discard_draft()
    assert ticked_in(upgraded.get(STARTER)) == ["species/rabbit/appeal", "species/duck"]
    answer(upgraded, decline="1")
    discard_draft()
    assert (count_waiting(Draft()), pending_changes()) == (0, [])


def test_the_next_upgrade_starts_from_what_was_answered(designer):
    upgrade(duck={"price": 83})
    upgrade(duck={"price": 84, "appeal": 9})
    answer(designer)
    assert draft_of("duck")[:2] == (84, 9)
    publish()
    upgrade(duck={"price": 85, "appeal": 9}, rabbit={"price": 72})
    assert ticked_in(designer.get(STARTER)) == ["species/duck", "species/rabbit"]
    answer(designer, decline="1")
    upgrade(duck={"price": 86, "appeal": 9}, rabbit={"price": 72})
    page = designer.get(STARTER)
    assert (ticked_in(page), [offer.name for offer in page.context["edited"]]) == ([], ["Duck"])


def test_values_that_contradict_the_designers_own_are_refused_whole(designer):
    republish(Species, "rabbit", ideal_temperature=RABBIT.ideal_temperature + 1)
    upgrade(rabbit={"hottest": RABBIT.ideal_temperature}, duck={"price": 83})
    page = answer(designer, more=["species/rabbit/hottest"])
    assert "The ideal must lie between" in page.text
    assert (pending_changes(), count_waiting(Draft())) == ([], 2)


def test_a_scheduled_update_is_not_listed_as_left_out_and_comes_back_if_cancelled(upgraded):
    answer(upgraded)
    scheduled = scheduling.schedule(timezone.now() + timedelta(hours=1), None)
    assert "No new starter value is waiting." in upgraded.get(STARTER).text
    scheduling.cancel(scheduled.pk)
    assert ticked_in(upgraded.get(STARTER)) == ["species/rabbit/appeal", "species/duck"]
