"""Every action, from the dashboard and from a terminal."""

import pytest
from django.core.management import CommandError
from django.utils import translation

from apps.game.models import Incident
from apps.operators.admin.dashboard_forms import ACTIONS
from apps.operators.models import Invitation, LogbookEntry
from apps.operators.operations import invitations
from apps.zoo.models import Zoo
from apps.zoo.operations.bloodlines import name_animal
from apps.zoo.operations.habitats import name_habitat
from apps.zoo.queries import estate_of
from tests.support.admin_forms import admin_url
from tests.support.operators import DASHBOARD, run
from tests.support.pages import text_of
from tests.support.state import state_after, stored_state

CODE = "ABCDEFGHJKMNPQRS"
# The dashboard's form, the same as a command, and what the logbook says.
STEPS = [
    ({"action": "pause"}, ["pause"], "Paused the world."),
    ({"action": "resume"}, ["resume"], "Resumed the world."),
    ({"action": "retry"}, ["retry"], "Handed zoo.zoo {zoo} back to the next tick."),
    ({"action": "freeze_market"}, ["freeze_market"], "Froze the market."),
    ({"action": "reopen_market"}, ["reopen_market"], "Reopened the market."),
    (
        {"action": "announce", "english": "<b>Hi</b>", "french": "Salut"},
        ["announce", "<b>Hi</b>", "--fr", "Salut"],
        "Announced: <b>Hi</b>",
    ),
    ({"action": "take_notice_down"}, ["announce", "--clear"], "Took the announcement down."),
    ({"action": "sign_up", "policy": "closed"}, ["sign_up", "closed"], "Closed sign-up."),
    (
        {"action": "invite", "places": 2, "days": 3, "note": "Ada"},
        ["invite", "--places=2", "--days=3", "--note=Ada"],
        "Issued invitation {invitation}. Places: 2.",
    ),
    (
        {"action": "revoke", "code": CODE},
        ["invite", "--revoke", CODE],
        "Revoked invitation {invitation}.",
    ),
    (
        {"action": "suspend", "name": "OWNER", "reason": "Spam"},
        ["suspend", "OWNER", "Spam"],
        "Suspended owner: Spam",
    ),
    ({"action": "reinstate", "name": "owner"}, ["reinstate", "owner"], "Reinstated owner."),
    (
        {"action": "rename_zoo", "name": "owner", "new_name": "Park"},
        ["rename_zoo", "owner", "Park"],
        "Renamed the zoo of owner from “owner's zoo” to “Park”.",
    ),
    (
        {"action": "clear_signs", "name": "owner"},
        ["clear_signs", "owner"],
        "Erased the names of the habitats of owner: Rude Dell",
    ),
    (
        {"action": "erase_animal_name", "name": "Rude Rex"},
        ["erase_animal_name", "Rude Rex"],
        "Erased the animal name “Rude Rex”. Zoos told: 1.",
    ),
    (
        {"action": "mute", "name": "owner", "hours": 2, "reason": "Spam"},
        ["mute", "owner", "Spam", "--hours=2"],
        "Muted owner for 2 h: Spam",
    ),
    ({"action": "unmute", "name": "owner"}, ["unmute", "owner"], "Lifted the mute of owner."),
]


@pytest.fixture(autouse=True)
def _one_incident_a_sign_and_a_known_code(zoo, monkeypatch):
    monkeypatch.setattr(invitations, "get_random_string", lambda *_: CODE)
    monkeypatch.setenv("SUDO_USER", "sam")
    name_habitat(zoo.pk, estate_of(zoo.pk).cells[3, 3].habitat, "Rude Dell")
    name_animal(zoo.pk, estate_of(zoo.pk).animals[0].id, "Rude Rex")
    Zoo.objects.update(set_aside=True)
    Incident.objects.create(model="zoo.zoo", row_id=zoo.pk, tick=0, error="KeyError: 'dodo'")


def test_each_has_a_button_and_a_command_that_do_the_same_and_are_logged(operator, zoo):
    # These two are tested with the account pages that they serve.
    assert set(ACTIONS) - {form["action"] for form, *_ in STEPS} == {"reset_link", "legal_page"}

    def assert_logged(who, through):
        entries = LogbookEntry.objects.reverse()
        names = {"zoo": zoo.pk, "invitation": Invitation.objects.get().pk}
        assert [str(entry) for entry in entries] == [line.format(**names) for *_, line in STEPS]
        assert {(entry.operator, entry.channel) for entry in entries} == {(who, through)}

    def by_dashboard():
        page = operator.get(DASHBOARD)
        for form, *_ in STEPS:
            assert f'name="action" value="{form["action"]}"' in page.text
            page = operator.post(DASHBOARD, form, follow=True)
            assert (page.redirect_chain, "<b>Hi" in page.text) == ([(DASHBOARD, 302)], False)
        assert_logged("olga", "admin")
        assert "Suspended owner: Spam" in text_of(operator.get(admin_url(LogbookEntry)))
        with translation.override("fr"):
            assert str(LogbookEntry.objects.get(code="ANNOUNCED")) == "Annonce\xa0: Salut"

    def by_command():
        for _, arguments, _ in STEPS:
            run(*arguments)
        assert_logged("sam", "command")

    assert state_after(by_dashboard) == state_after(by_command) != stored_state()


def test_a_refused_action_says_why_changes_nothing_and_is_not_logged(operator):
    before = stored_state()
    for arguments, words in [
        (["resume"], "already the case"),
        (["reopen_market"], "already the case"),
        (["reinstate", "owner"], "already the case"),
        (["announce"], "either a text or --clear"),
        (["announce", "x" * 301], "1 to 300 printable"),
        (["announce", "a\0b"], "1 to 300 printable"),
        (["suspend", "nobody", "Spam"], "No account is named nobody."),
        (["suspend", "\udcff", "Spam"], "No account is named"),
        (["suspend", "owner", " "], "printable characters"),
        (["mute", "owner", "Spam", "--hours=0"], "from 1 to 8760 hours"),
        (["mute", "olga", "Spam"], "olga has no zoo."),
        (["unmute", "owner"], "already the case"),
        (["erase_animal_name", "Nobody at all"], "No animal is named"),
        (["erase_animal_name", "\udcff"], "No animal is named"),
        (["rename_zoo", "olga"], "olga has no zoo."),
        (["rename_zoo", "owner", "x" * 41], "1 to 40 visible characters"),
        (["invite", "--revoke", "nonsense"], "No invitation"),
        (["invite", "--places", "0"], "give a whole number"),
        (["sign_up", "ajar"], "invalid choice"),
    ]:
        with pytest.raises(CommandError, match=words):
            run(*arguments)

    page = operator.post(DASHBOARD, {"action": "suspend", "name": "olga", "reason": "Typed text"})
    assert "“olga” is an admin account." in page.text
    assert 'value="Typed text"' in page.text
    assert "correct the form" in operator.post(DASHBOARD, {"action": "invite", "days": -1}).text
    assert operator.post(DASHBOARD, {"action": "explode"}).status_code == 404
    assert (stored_state(), LogbookEntry.objects.count()) == (before, 0)


def test_commands_that_have_no_button_are_logged_too(tmp_path, settings):
    settings.BUILAZOO_HOME, save = tmp_path, tmp_path / "save.json"
    run("create_player", "ada")
    run("create_staff", "dan", "--role=designer")
    run("grant", "ada", "--coins=5")
    run("tick")
    save.write_text("\n".join(run("export_save", "ada")))
    run("import_save", "ada", save, "--dry-run")
    run("import_save", "ada", save)
    codes = [entry.code for entry in LogbookEntry.objects.reverse()]
    assert codes == ["CREATED_PLAYER", "CREATED_STAFF", "GRANTED", "TICKED", "IMPORTED_SAVE"]
