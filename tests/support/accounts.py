import re

from django.test import Client

from tests.support.pages import text_of

NEW = "quite another password"
DEAD = "This link no longer works"


def logs_in(password, client=None, name="owner"):
    answer = (client or Client()).post("/login/", {"username": name, "password": password})
    return answer.status_code == 302


def api_status(token):
    return Client().get("/api/v1/zoo/", headers={"Authorization": f"Token {token}"}).status_code


def link_in(text):
    return re.search(r"/(reset|account/email/confirm)/[\w/-]+", text)[0]


def use(link, password=NEW):
    """Follow a reset link. Returns the page that it ends on."""
    client = Client()
    opened = client.get(link, follow=True)
    if DEAD not in opened.text:
        fields = {"new_password1": password, "new_password2": password}
        opened = client.post(opened.request["PATH_INFO"], fields, follow=True)
    return text_of(opened)
