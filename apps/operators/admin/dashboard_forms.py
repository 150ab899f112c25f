"""The dashboard's forms. Each calls the operation that its command calls, and says what it did."""

from collections.abc import Callable

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.core.rules.numbers import MAX_BIGINT
from apps.game.models import Incident
from apps.operators.admin.incidents import will_retry
from apps.operators.models import Invitation, LegalPage
from apps.operators.operations import (
    interventions,
    invitations,
    legal,
    moderation,
    players,
    switches,
)
from apps.operators.operations.logbook import Operator
from apps.social.models import Mute
from apps.world.models import SignUp, World
from apps.zoo.rules.founding import LONGEST_NAME


class AccountForm(forms.Form):
    name = forms.CharField(label=_("Player name"))


class SuspensionForm(AccountForm):
    reason = forms.CharField(label=_("Reason, shown to the player"), max_length=User.REASON_LENGTH)


class SentenceForm(forms.Form):
    hours = forms.IntegerField(
        label=_("Real hours"), min_value=1, max_value=Mute.MOST_HOURS, initial=Mute.USUAL_HOURS
    )
    reason = forms.CharField(label=_("Reason, shown to the player"), max_length=Mute.REASON_LENGTH)


class MutingForm(SentenceForm, AccountForm):
    pass


class AnimalNameForm(forms.Form):
    name = forms.CharField(label=_("Animal name"))


class RenamingForm(AccountForm):
    new_name = forms.CharField(
        label=_("New name"),
        help_text=_("Left empty, the zoo is called by its number."),
        max_length=LONGEST_NAME,
        required=False,
    )


class AnnouncementForm(forms.Form):
    english = forms.CharField(
        label=_("In English"),
        max_length=World.NOTICE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    french = forms.CharField(
        label=_("In French"),
        max_length=World.NOTICE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )


class SignUpPolicyForm(forms.Form):
    policy = forms.TypedChoiceField(label=_("Who may sign up"), choices=SignUp, coerce=SignUp)


class InvitationForm(forms.Form):
    note = forms.CharField(
        label=_("Whom it is for"), max_length=Invitation.NOTE_LENGTH, required=False
    )
    places = forms.IntegerField(
        label=_("Places"), min_value=1, max_value=Invitation.MOST_PLACES, initial=1
    )
    days = forms.IntegerField(
        label=_("Days of validity"),
        min_value=1,
        max_value=Invitation.MOST_DAYS,
        initial=Invitation.USUAL_DAYS,
    )


class LegalPageForm(forms.Form):
    text_en = forms.CharField(
        label=_("In English"), max_length=LegalPage.LENGTH, required=False, widget=forms.Textarea
    )
    text_fr = forms.CharField(
        label=_("In French"), max_length=LegalPage.LENGTH, required=False, widget=forms.Textarea
    )


class CodeForm(forms.Form):
    code = forms.CharField()


class IncidentForm(forms.Form):
    """With no incident, all of them."""

    incident = forms.IntegerField(min_value=1, max_value=MAX_BIGINT, required=False)


def _retry(by: Operator, incident: int | None) -> str:
    chosen = list(Incident.objects.filter(pk=incident) if incident else Incident.objects.all())
    interventions.retry(by, chosen)
    return will_retry(len(chosen))


def _invite(by: Operator, places: int, days: int, note: str) -> str:
    code = invitations.invite(by, places, days, note).code
    return gettext("The invitation's code is {code}.").format(code=code)


ACTIONS: dict[str, tuple[type[forms.Form], Callable[..., object]]] = {
    "pause": (forms.Form, switches.pause),
    "resume": (forms.Form, switches.resume),
    "retry": (IncidentForm, _retry),
    "freeze_market": (forms.Form, switches.freeze_market),
    "reopen_market": (forms.Form, switches.reopen_market),
    "announce": (AnnouncementForm, switches.announce),
    "take_notice_down": (forms.Form, switches.take_notice_down),
    "sign_up": (SignUpPolicyForm, switches.set_sign_up),
    "invite": (InvitationForm, _invite),
    "revoke": (CodeForm, invitations.revoke),
    "suspend": (SuspensionForm, players.suspend),
    "reinstate": (AccountForm, players.reinstate),
    "rename_zoo": (RenamingForm, players.rename_zoo),
    "clear_signs": (AccountForm, players.clear_signs),
    "erase_animal_name": (AnimalNameForm, moderation.erase_animal_name),
    "mute": (MutingForm, moderation.mute),
    "unmute": (AccountForm, moderation.unmute),
    "reset_link": (AccountForm, players.issue_reset_link),
    "legal_page": (LegalPageForm, legal.edit_legal_page),
}
