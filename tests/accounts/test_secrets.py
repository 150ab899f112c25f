"""A copy of the database opens no account."""

import re

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.test import Client
from rest_framework.authtoken.models import Token

from apps.accounts.links import reset_link
from apps.accounts.models import Receipt
from tests.support.accounts import api_status
from tests.support.game import PASSWORD


def test_a_stored_token_is_of_no_use(owner):
    page = owner.post("/account/token/", {"password": PASSWORD})
    token = re.search(r'class="secret">(\w+)<', page.text)[1]
    assert (api_status(token), api_status(Token.objects.get().key)) == (200, 401)
    assert token not in str(Receipt.objects.values().get())


def test_a_stored_session_key_is_of_no_use_and_logging_out_ends_the_real_one(owner):
    def opens(key):
        return Client(headers={"Cookie": f"sessionid={key}"}).get("/account/").status_code == 200

    cookie = owner.cookies["sessionid"].value
    assert (opens(Session.objects.get().pk), opens(cookie)) == (False, True)
    owner.post("/logout/")
    assert (opens(cookie), Session.objects.count()) == (False, 0)


def test_an_opened_reset_link_is_not_stored(owner, zoo):
    zoo.owner.refresh_from_db()
    link = reset_link(zoo.owner)
    assert "new_password1" in owner.get(link, follow=True).text
    stored = [SessionStore().decode(each.session_data) for each in Session.objects.all()]
    assert link.split("/")[-2] not in str(stored)
