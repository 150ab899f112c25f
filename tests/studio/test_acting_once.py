"""A double click sends a form twice, and the browser shows only the second answer."""

import copy
import json
from functools import partial

import pytest
from django.contrib import admin
from django.test import Client

from apps.accounts.models import Receipt
from apps.cities.models import City
from apps.cities.rules.content import CityEvent
from apps.content.models import Release
from apps.content.queries import live_content
from apps.operators.models import Invitation, LogbookEntry
from apps.sprites.models import Sprite
from apps.studio.models import Simulation
from apps.studio.tasks import launch_simulation
from apps.trade.models import LabKind, LabOffer
from apps.zoo.models import Species
from tests.support.admin_forms import (
    PUBLISH,
    Controls,
    action_form,
    add_hare,
    admin_url,
    form_url,
    new_inline_row,
    submit,
)
from tests.support.content import pending_changes
from tests.support.operators import DASHBOARD
from tests.support.races import race
from tests.support.transfer import PAGE, upload


def double_click(client, url, values=None, **fields):
    """What the page says in the end."""
    values = (values or Controls(client.get(url)).values) | fields
    cookies = copy.deepcopy(client.cookies)
    client.post(url, values)
    client.cookies = cookies
    page = client.post(url, values, follow=True)
    assert page.redirect_chain
    return " ".join(str(message) for message in page.context["messages"])


def a_sprite():
    return {"key": "brick", "boxes": json.dumps(Sprite.objects.get(key="block").boxes)}


def test_saving(designer):
    url, count = form_url(Species, "rabbit"), LabOffer.objects.filter(species__key="rabbit").count()
    offer = new_inline_row("lab_offers", count, lab=LabKind.objects.get().pk, weight=1)
    offer[f"lab_offers-{count}-price_factor"] = 3

    assert "changed successfully" in double_click(designer, url, price=70, **offer)
    assert LabOffer.objects.filter(published=False).count() == 1


def test_adding(designer):
    assert "added successfully" in double_click(designer, admin_url(Sprite, "add"), **a_sprite())


def test_adding_in_a_pop_up(designer):
    url = admin_url(Sprite, "add") + "?_popup=1"
    values = Controls(designer.get(url)).values | a_sprite()

    first, second = designer.post(url, values), designer.post(url, values)

    assert "data-popup-response" in second.text
    assert first.text == second.text


def test_deleting(designer):
    add_hare(designer)
    url = admin_url(Species, "delete", Species.objects.get(key="hare").pk)
    assert "deleted successfully" in double_click(designer, url)
    assert pending_changes() == []


@pytest.mark.parametrize(
    ("url", "said", "releases"),
    [
        (PUBLISH, "Release 3 is live.", 3),
        ("/admin/releases/1/roll-back/", "Release 3 is live.", 3),
        ("/admin/draft/discard/", "The draft is the same as the live game.", 2),
    ],
)
def test_publishing_and_going_back(designer, url, said, releases):
    submit(designer, form_url(Species, "rabbit"), button="_publish", price=70)
    submit(designer, form_url(Species, "duck"), price=70)

    assert double_click(designer, url) == said
    assert Release.objects.count() == releases


def test_importing(designer):
    values = Controls(upload(designer, "key,price\nrabbit,52")).values
    assert double_click(designer, PAGE, values) == "1 row was imported into the draft."


def test_simulating(designer, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(launch_simulation, "delay", (queued := []).append)
    with django_capture_on_commit_callbacks(execute=True):
        assert double_click(designer, "/admin/simulations/") == ""
    assert queued == [Simulation.objects.get().pk]


@pytest.mark.parametrize(
    ("action", "typed", "said"),
    [("invite", {}, "code is"), ("announce", {"english": "Hi"}, "Hi"), ("pause", {}, "Paused")],
)
def test_a_dashboard_action(operator, action, typed, said):
    assert said in double_click(operator, DASHBOARD, action_form(operator, action), **typed)
    assert LogbookEntry.objects.count() == 1


def test_a_new_page_can_send_the_same_action_and_each_is_told_once(operator):
    for count in (1, 2):
        values = action_form(operator, "invite")
        operator.post(DASHBOARD, values)
        assert len(operator.post(DASHBOARD, values, follow=True).context["messages"]) == 1
        assert Invitation.objects.count() == count


def starting_events(operator, count):
    cities = list(City.objects.order_by("pk").values_list("pk", flat=True)[:count])
    event = live_content().offered(CityEvent)[0].key
    token = operator.get(admin_url(City)).context["csrf_token"]
    chosen = {"_selected_action": cities, "event": event, "csrfmiddlewaretoken": str(token)}
    return {"action": "start", "index": 0} | chosen


@pytest.mark.parametrize(("cities", "said"), [(1, "The event starts"), (2, "already sent")])
def test_a_list_action(operator, zoo, cities, said):
    assert said in double_click(operator, admin_url(City), starting_events(operator, cities))
    assert LogbookEntry.objects.count() == cities


def test_a_reset_link_is_not_kept(operator, zoo):
    said = double_click(operator, DASHBOARD, action_form(operator, "reset_link"), name="owner")

    assert "already done" in said
    assert "/reset/" not in str(Receipt.objects.get().answer)


def test_a_refused_form_can_be_sent_again(designer):
    url = admin_url(Sprite, "add")
    values = Controls(designer.get(url)).values | (brick := a_sprite())
    Sprite.objects.create(key="brick", boxes=json.loads(brick["boxes"]))
    assert "already exists" in designer.post(url, values).text

    Sprite.objects.filter(key="brick").delete()
    assert designer.post(url, values).status_code == 302


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_both_clicks_at_the_same_moment(operator):
    values, twin = action_form(operator, "invite"), Client()
    twin.cookies = copy.deepcopy(operator.cookies)
    clicks = [partial(each.post, DASHBOARD, values) for each in (operator, twin)]

    answers = race(*clicks, after=(admin.site, "has_permission"))

    assert [answer.status_code for answer in answers] == [302, 302]
    assert Invitation.objects.count() == 1


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_both_clicks_on_a_list_action_at_the_same_moment(operator, zoo):
    values, twin = starting_events(operator, 2), Client()
    twin.cookies = copy.deepcopy(operator.cookies)
    clicks = [partial(each.post, admin_url(City), values) for each in (operator, twin)]

    race(*clicks, after=(admin.site, "has_permission"))

    assert LogbookEntry.objects.count() == 2
