import re

from django.test import Client

from apps.social.operations.friends import ask
from apps.social.queries.ties import are_friends
from apps.world.models import Site
from apps.zoo.models import Animal
from tests.support.friends import befriend
from tests.support.game import new_zoo, place_starters
from tests.support.pages import MOST_QUERIES, forms_in, queries_of, text_of


def press(client, url, action):
    forms = forms_in(client.get(url).text)
    address, fields = next(form for form in forms if form[0] == action)
    return text_of(client.post(address, fields, follow=True))


def test_from_a_search_to_a_friendship(zoo, stranger, owner):
    theirs = Client()
    theirs.force_login(stranger.owner)

    sent = press(owner, "/friends/?name=STRAN", "/friends/ask/")
    accepted = press(theirs, "/friends/", f"/friends/{zoo.site_id}/accept/")

    assert "Request sent to stranger." in sent
    assert "Requests that you have sent stranger stranger's zoo Cancel the request" in sent
    assert "Your friends 1/100 owner owner's zoo" in accepted
    assert are_friends(zoo.pk, stranger.pk)


def test_a_search_that_finds_nobody_says_why_and_keeps_its_text(owner):
    assert "has “<b>” in its name" in text_of(owner.get("/friends/?name=<b>"))
    page = owner.get(f"/friends/?name={'x' * 151}")
    assert ("at most 150 characters" in page.text, "x" * 151 in page.text) == (True, True)


def test_screens_read_in_few_queries_and_keep_names_as_text(zoo, stranger, owner):
    befriend(zoo, stranger)
    place_starters(stranger)
    ask(new_zoo("asker").pk, "owner")
    ask(zoo.pk, new_zoo("other").owner.username)
    for model in Site, Animal:
        model.objects.update(name="<i>\"Zoo\" & 'co'{0}</i>")
    for url in (
        "/friends/?name=er",
        *(f"/zoos/?among={among}" for among in ("view", "friends", "world")),
        *(f"/zoos/{each.site_id}/" for each in (zoo, stranger)),
    ):
        assert len(queries_of(owner, url)) <= MOST_QUERIES, url
        page = owner.get(url, headers={"Accept-Language": "fr"})
        assert '<i>"' not in page.text, url
        assert not re.search(r' (d|viewBox|transform|value|min|max)="[^"]*\d,\d| style=', page.text)
