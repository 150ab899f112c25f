import io
import re
import socket
import sqlite3
from contextlib import closing
from datetime import timedelta
from urllib.parse import urljoin

import pytest
import requests
import time_machine
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from apps.accounts.links import reset_link
from apps.accounts.models import User
from apps.accounts.operations import Role, api_token, create_account, create_staff
from apps.operators.models import LogbookEntry
from builazoo.home import RESOURCES
from tests.support.accounts import DEAD, NEW, api_status, link_in, logs_in, use
from tests.support.game import PASSWORD
from tests.support.market import lines
from tests.support.pages import text_of
from tests.support.processes import greeting, running
from tests.support.races import PATIENCE_SECONDS, wait_until

ADDRESS = "owner@zoo.example"


@pytest.fixture
def user(zoo):
    User.objects.update(email=ADDRESS)
    return User.objects.get()


@pytest.fixture
def operator(world):
    client = Client()
    logs_in(create_staff("op", Role.OPERATOR), client, "op")
    return client


@pytest.fixture
def deaf_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


def post(address=ADDRESS, **headers):
    page = Client(headers=headers).post("/forgot-password/", {"email": address}, follow=True)
    return text_of(page)


@pytest.fixture
def ask(worker):
    """Post the form, then do the worker's part."""

    def ask(*address, **headers):
        page = post(*address, **headers)
        worker.work()
        return page

    return ask


def test_a_mailed_link_works_once_and_shuts_everyone_else_out(owner, user, mail, ask):
    token = api_token(user)
    for _ in range(10):
        logs_in("a guess")
    ask(ADDRESS.upper(), Host="localhost")
    [message] = mail
    link = link_in(message.body)
    assert message.to == [ADDRESS]
    assert f"https://zoo.example{link}\n" in message.body

    assert "too short" in use(link, "short")
    assert "Your password is changed." in use(link)
    assert DEAD in use(link, "a third password")
    assert (owner.get("/account/").status_code, api_status(token)) == (302, 401)
    assert (logs_in(PASSWORD), logs_in(NEW)) == (False, True)


def test_the_answer_does_not_tell_who_has_an_account(user, mail, limits, ask):
    limits["mail"] = "2/hour"
    answers = {ask(address) for address in ("nobody@zoo.example", *[ADDRESS] * 3)}
    assert (len(answers), len(mail)) == (1, 2)


def test_one_message_names_all_of_a_mailbox_s_accounts_and_no_other(user, mail, ask):
    create_account("sister", PASSWORD, email=ADDRESS)
    create_account("namesake", PASSWORD, email=ADDRESS.capitalize())
    ask(**{"Accept-Language": "fr"})
    named = {each.to[0]: re.findall(r"mot de passe de (\w+)", each.body) for each in mail}
    assert named == {ADDRESS: ["owner", "sister"], ADDRESS.capitalize(): ["namesake"]}


def test_the_request_sends_nothing_and_tells_the_broker_no_secret(user, mail, worker):
    post()
    post("nobody@zoo.example")
    assert ([args for _, args, _ in worker.queued], mail) == ([([user.pk], "en"), ([], "en")], [])


def test_without_a_broker_no_page_promises_mail(owner, user, mail, deaf_port, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_WRITE_URL", f"redis://127.0.0.1:{deaf_port}")
    newcomer = {"username": "ada", "zoo_name": "Ada's", "password": PASSWORD, "email": ADDRESS}
    for page in (
        post(),
        owner.post("/account/email/", {"password": PASSWORD, "email": ""}).text,
        Client().post("/sign-up/", newcomer, follow=True).text,
    ):
        assert "No e-mail can be sent just now." in page
    assert (dict(User.objects.values_list("username", "email")), mail) == (
        {"owner": ADDRESS, "ada": ""},
        [],
    )


def test_play_mails_the_link(tmp_path):
    letters = tmp_path / "letters"
    variables = {"EMAIL_URL": f"filemail:///{letters}", "BUILAZOO_URL": "http://zoo.example"}
    command = RESOURCES / "manage.py", "play", "--port", "0"
    with running(tmp_path, *command, **variables) as play, requests.Session() as browser:
        address = re.search(r"Play at (\S+)", greeting(play))[1]
        with closing(sqlite3.connect(tmp_path / "home" / "builazoo.sqlite3")) as database, database:
            database.execute("UPDATE accounts_user SET email = ?", [ADDRESS])
        browser.trust_env, url = False, f"{address}forgot-password/"
        browser.get(url, timeout=PATIENCE_SECONDS)
        fields = {"email": ADDRESS, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert "on its way" in browser.post(url, fields, timeout=PATIENCE_SECONDS).text

        def mailed():
            return "".join(path.read_text() for path in letters.glob("*"))

        wait_until(lambda: "/reset/" in mailed())
        page = browser.get(urljoin(address, link_in(mailed())), timeout=PATIENCE_SECONDS)
        assert 'name="new_password1"' in page.text


def test_a_mail_server_that_is_down_is_logged(user, mail, settings, caplog, ask, deaf_port):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", deaf_port
    assert "a link is on its way" in ask()
    assert "A message (reset) was not sent: ConnectionRefusedError" in caplog.text


def test_a_link_lapses_and_cannot_be_bent(user, stranger):
    link = reset_link(user)
    _, _, who, token, _ = link.split("/")
    other = reset_link(stranger.owner).split("/")[2]
    for bent in (other, "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5", "%00", "é"):
        assert DEAD in use(f"/reset/{bent}/{token}/")
    assert DEAD in use(f"/reset/{who}/set-password/")
    with time_machine.travel(timezone.now() + timedelta(days=1, minutes=1)):
        assert DEAD in use(link)
    assert logs_in(PASSWORD)
    assert DEAD in use(link)


def test_without_mail_the_page_says_whom_to_ask(user, mailoutbox, ask):
    assert "Ask the people who run it" in ask()
    assert mailoutbox == []


def test_an_operator_s_link_is_logged_without_its_secret(user, zoo, operator):
    page = operator.post(
        "/admin/operations/", {"action": "reset_link", "name": "OWNER"}, follow=True
    )
    link = link_in(page.text)

    entry = LogbookEntry.objects.get()
    assert (entry.operator, entry.params) == ("op", {"player": "owner"})
    assert lines("RESET_LINK_ISSUED") == [zoo.pk]
    assert "Your password is changed." in use(link)


@pytest.mark.parametrize("site", ["", "https://zoo.example"])
def test_an_operator_s_link_is_a_whole_address(user, operator, settings, site):
    settings.SITE_URL = site
    order = {"action": "reset_link", "name": "owner"}
    page = operator.post("/admin/operations/", order, follow=True)
    assert f"this link: {site or 'http://testserver'}/reset/" in page.text


def test_only_the_command_resets_an_admin_account(operator):
    create_staff("des", Role.DESIGNER)
    page = operator.post("/admin/operations/", {"action": "reset_link", "name": "des"})
    assert "“des” is an admin account." in page.text
    assert not LogbookEntry.objects.exists()

    call_command("reset_link", "des", stdout=(printed := io.StringIO()))
    use(printed.getvalue().splitlines()[-1])
    assert logs_in(NEW, name="des")
    with pytest.raises(CommandError, match="No account is named ghost"):
        call_command("reset_link", "ghost")


def test_operators_write_the_legal_page_in_both_languages(operator, client):
    assert "have not written this page yet" in client.get("/legal/").text
    english = "# Terms\n<script>x</script> [a](javascript:x) ![b](https://other.example/b.png)"
    action = {"action": "legal_page", "text_en": english, "text_fr": ""}
    operator.post("/admin/operations/", action)

    page = client.get("/legal/", headers={"Accept-Language": "fr"}).text
    assert "<h2>Terms</h2>" in page
    assert not re.search('<script|<img|href="javascript', page.partition("<main>")[2])

    for _ in range(2):
        operator.post("/admin/operations/", action | {"text_fr": "Soyez *gentils*."})
    assert "<em>gentils</em>" in client.get("/legal/", headers={"Accept-Language": "fr"}).text
    assert "Soyez *gentils*." in operator.get("/admin/operations/").text
    assert [entry.code for entry in LogbookEntry.objects.all()] == ["EDITED_LEGAL_PAGE"] * 2
