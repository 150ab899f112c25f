import pytest
from django.contrib import admin

from apps.accounts.models import User
from apps.bots.models import Bot
from apps.content.models import Release
from apps.content.queries import live_content
from apps.content.registry import content_models
from apps.expeditions.queries import areas_in_view
from apps.game.models import Incident
from apps.operators.operations.invitations import invite
from apps.operators.operations.logbook import Operator
from apps.shops.operations import open_shop
from apps.social.operations.reports import file_report
from apps.trade.operations.buying import place_bid
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.zoo.models import Species, Zoo
from tests.support.admin_forms import admin_url, form_url
from tests.support.ads import ask_for
from tests.support.clubs import found
from tests.support.game import new_zoo
from tests.support.market import expire_at, put_up
from tests.support.missions import give_contract

CONTENT = {*content_models().values(), Release}
LIVE = [model for model in admin.site._registry if model not in CONTENT]


@pytest.fixture
def incident(zoo):
    Zoo.objects.update(set_aside=True)
    return Incident.objects.create(model="zoo.zoo", row_id=zoo.pk, tick=1, error="<b>Boom</b>")


@pytest.fixture
def rows(world, zoo, stranger, request):
    """A row of each live table."""
    place_bid(stranger.pk, put_up(zoo, reserve=40).id, 40)
    expire_at(20)
    open_shop(zoo.pk, areas_in_view(zoo, live_content())[0][0].site_id)
    Bot.objects.create(zoo=stranger, strategy="breeder", next_turn=1)
    buy_offer(zoo.pk, shelves_in_view(zoo, live_content(), world)[0].site_id, "duck")
    found(zoo)
    ask_for(zoo, 60)
    give_contract(zoo)
    file_report(zoo.pk, "player", stranger.site_id, "A rude name")
    invite(Operator.at_the_terminal(), places=1, days=1)
    request.getfixturevalue("incident")
    return {model: model.objects.earliest("pk") for model in LIVE}


def listed_models(client):
    apps = client.get("/admin/").context["app_list"]
    return {entry["model"] for app in apps for entry in app["models"]}


def test_designers_see_content_and_nothing_else(designer):
    assert listed_models(designer) == CONTENT & set(admin.site._registry)
    for model in LIVE:
        assert designer.get(admin_url(model)).status_code == 403


def test_operators_read_live_state_and_no_content(operator, rows):
    assert listed_models(operator) == set(LIVE)
    assert operator.get(form_url(Species, "rabbit")).status_code == 403
    for model, row in rows.items():
        assert operator.get(admin_url(model), {"q": "o"}).status_code == 200
        assert operator.get(admin_url(model, "change", row.pk)).status_code == 200


def test_not_even_a_superuser_edits_live_state_or_a_release(superuser, rows):
    for model, row in {**rows, Release: Release.objects.get()}.items():
        for url in (("add",), ("change", row.pk), ("delete", row.pk)):
            assert superuser.post(admin_url(model, *url), {"post": "y"}).status_code == 403
        assert "delete_selected" not in superuser.get(admin_url(model)).text


def test_tokens_and_groups_are_not_in_the_admin(superuser):
    assert {model._meta.app_label for model in LIVE}.isdisjoint({"auth", "authtoken", "axes"})


def test_password_hashes_are_neither_shown_nor_searched(superuser, zoo):
    digest = zoo.owner.password.rpartition("$")[2]

    assert digest not in superuser.get(admin_url(User, "change", zoo.owner_id)).text
    assert superuser.get(admin_url(User), {"password__startswith": "md5"}).status_code == 400
    assert superuser.get(admin_url(User), {"is_staff__exact": "1"}).status_code == 200


def test_a_player_is_sent_to_the_login_page(client, zoo):
    client.force_login(zoo.owner, "django.contrib.auth.backends.ModelBackend")

    for url in ("/admin/", "/admin/draft/", "/admin/sprites/sprite/preview/"):
        assert client.post(url).url.startswith("/admin/login/")


def test_only_an_operator_retries_an_incident(operator, designer, zoo, incident):
    retry = {"action": "retry", "_selected_action": incident.pk}

    assert designer.post(admin_url(Incident), retry).status_code == 403
    assert "&lt;b&gt;Boom" in operator.get(admin_url(Incident, "change", incident.pk)).text
    assert "will retry 1 row." in operator.post(admin_url(Incident), retry, follow=True).text

    assert not Incident.objects.exists()
    assert not Zoo.objects.get().set_aside


def test_a_zoo_name_stays_text(operator):
    zoo = new_zoo("owner", "<i>Zoo</i>")

    for url in (admin_url(Zoo), admin_url(Zoo, "change", zoo.pk)):
        page = operator.get(url).text
        assert "&lt;i&gt;Zoo" in page
        assert "<i>Zoo" not in page


def test_the_language_switch_returns_to_the_same_page(designer):
    url = admin_url(Species)

    response = designer.post("/admin/language/", {"language": "fr", "next": url}, follow=True)

    assert response.redirect_chain == [(url, 302)]
    assert "Lapin" in response.text
