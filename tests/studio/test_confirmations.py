"""A confirmation applies what it showed, or shows itself again."""

import pytest

from apps.accounts.operations import Role
from apps.content.queries import live_content
from apps.game.models import Incident
from apps.operators.models import LegalPage, LogbookEntry
from apps.zoo.models import Species
from tests.support.admin_forms import PUBLISH, Controls, action_form, add_hare, form_url, submit
from tests.support.operators import DASHBOARD
from tests.support.staff import staff

MOVED = "changed since you looked"
DISCARD = "/admin/draft/discard/"
ROLL_BACK = "/admin/releases/1/roll-back/"


def test_discard_spares_a_row_that_it_did_not_show(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), price=70)
    shown = Controls(designer.get(DISCARD)).values
    add_hare(colleague, not_ready="on")

    again = designer.post(DISCARD, shown)

    assert Species.objects.filter(key="hare").exists()
    assert MOVED in again.text
    # The second hare is its needs.
    assert [row.key for row in again.context["changes"]] == ["hare", "rabbit", "hare"]


def test_a_roll_back_spares_a_release_that_it_did_not_show(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), button="_publish", price=70)
    shown = Controls(designer.get(ROLL_BACK)).values
    submit(colleague, form_url(Species, "duck"), button="_publish", price=70)

    again = designer.post(ROLL_BACK, shown)

    assert live_content().release == 3
    assert f"The live game has {MOVED}" in again.text
    designer.post(ROLL_BACK, Controls(again).values)
    assert live_content().release == 4


@pytest.mark.parametrize("url", [PUBLISH, DISCARD, ROLL_BACK])
def test_nothing_is_confirmed_unseen(designer, url):
    submit(designer, form_url(Species, "rabbit"), button="_publish", price=70)
    submit(designer, form_url(Species, "rabbit"), price=80)

    assert MOVED in designer.post(url, {"note": ""}).text
    assert (live_content().release, Species.objects.get(key="rabbit").price) == (2, 80)


@pytest.mark.parametrize(
    ("action", "typed"),
    [("take_notice_down", {}), ("announce", {"english": "Mine"}), ("legal_page", {"text_en": "A"})],
)
def test_an_action_spares_words_that_it_did_not_show(operator, action, typed):
    operator.post(DASHBOARD, {"action": "announce", "english": "Old"})
    shown = action_form(operator, action) | typed
    other = staff("other", Role.OPERATOR)
    other.post(DASHBOARD, {"action": "announce", "english": "Theirs"})
    other.post(DASHBOARD, {"action": "legal_page", "text_en": "Theirs"})

    again = operator.post(DASHBOARD, shown)

    assert LogbookEntry.objects.count() == 3
    assert MOVED in again.text
    assert LegalPage.objects.get().text_en == "Theirs"


def test_retry_all_spares_an_incident_that_it_did_not_show(operator):
    def incident(row_id):
        Incident.objects.create(model="zoo.zoo", row_id=row_id, tick=1, error="Boom")

    incident(1)
    incident(2)
    shown = action_form(operator, "retry")
    incident(3)

    assert MOVED in operator.post(DASHBOARD, shown).text
    assert Incident.objects.count() == 3
