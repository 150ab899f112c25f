from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from apps.accounts import credentials
from apps.accounts.models import User
from apps.accounts.repeats import Submission
from apps.accounts.rules.messages import AccountRefusal
from apps.core.rules.refusals import RefusalCode, why_not
from apps.game.operations import sign_up as joining
from apps.operators.operations.invitations import admitted
from apps.operators.rules.messages import SignUpRefusal
from apps.pages.account.forms import FoundingForm, InvitedSignUpForm, LoginForm, SignUpForm
from apps.pages.account.welcome import code_in, send_on, welcome_for
from apps.social.rules.links import LinkRefusal
from apps.wording.messages import explain
from apps.world.models import SignUp
from apps.world.queries import the_world
from apps.zoo.queries import zoo_of

_FIELD_AT_FAULT: dict[type[RefusalCode], str] = {
    AccountRefusal: "username",
    SignUpRefusal: "invitation",
}


class LogIn(LoginView):
    template_name = "account/login.html"
    form_class = LoginForm
    redirect_authenticated_user = True


@sensitive_post_parameters("password")
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return send_on(request)
    policy = the_world().sign_up
    if policy == SignUp.CLOSED:
        return render(request, "operators/sign_up_closed.html", status=HTTPStatus.FORBIDDEN)
    form = (InvitedSignUpForm if policy == SignUp.INVITATION else SignUpForm)(
        request.POST if request.method == "POST" else None,
        initial={"invitation": request.GET.get("invitation")},
    )
    if form.is_valid():
        typed, submission = form.cleaned_data, Submission(request)
        refusal = why_not(_admit, request, submission, **typed)
        # If it was refused, the first click of a double one may have taken the name.
        if submission.resume(User.objects.named(typed["username"]), typed["password"]):
            return redirect("zoo")
        # The welcome says what is wrong with a link.
        if refusal and not isinstance(refusal.why, LinkRefusal):
            field = _FIELD_AT_FAULT.get(type(refusal.why), "zoo_name")
            form.add_error(field if field in form.fields else None, explain(refusal))
    return render(request, "account/sign_up.html", {"form": form, "welcome": welcome_for(request)})


def _admit(
    request: HttpRequest,
    submission: Submission,
    username: str,
    password: str,
    zoo_name: str,
    invitation: str = "",
    email: str = "",
) -> None:
    with admitted(invitation):
        user = joining.sign_up(username, password, zoo_name, code_in(request))
        # The receipt, by which a second click is known.
        submission.once(user, lambda: None)
    if not email:
        return
    if why_not(credentials.change_email, user, password, email):
        messages.error(
            request,
            _("No e-mail can be sent just now. Give your address later, on your account page."),
        )
    else:
        messages.success(
            request,
            _("To confirm your address, follow the link sent to {address}.").format(address=email),
        )


@login_required
def found(request: HttpRequest) -> HttpResponse:
    """For an account that was made without a zoo, such as a designer's."""
    assert isinstance(request.user, User)
    if zoo_of(request.user.pk):
        return send_on(request)
    form = FoundingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name = form.cleaned_data["zoo_name"]
        refusal = why_not(joining.join_the_game, request.user, name, code_in(request))
        # If it was refused, the first click of a double one may have founded it.
        if refusal is None or zoo_of(request.user.pk):
            return redirect("zoo")
        if not isinstance(refusal.why, LinkRefusal):
            form.add_error("zoo_name", explain(refusal))
    return render(request, "account/found.html", {"form": form, "welcome": welcome_for(request)})
