from http import HTTPStatus

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from apps.accounts.models import User
from apps.accounts.operations import choose_language
from apps.accounts.rules.messages import AccountWhy
from apps.core.rules.refusals import Refusal
from apps.game.operations import players
from apps.game.wording import explain
from apps.operators.operations.invitations import admitted
from apps.operators.rules.messages import DoorWhy
from apps.pages.forms.accounts import FoundingForm, InvitedSignUpForm, LoginForm, SignUpForm
from apps.world.models import SignUp
from apps.world.queries import the_world
from apps.zoo.queries import zoo_of


class LogIn(LoginView):
    template_name = "accounts/login.html"
    form_class = LoginForm
    redirect_authenticated_user = True

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return in_own_language(self.request, super().form_valid(form))


def in_own_language(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """On logging in. An account that has no language adopts the one chosen in this browser."""
    user, cookie = request.user, settings.LANGUAGE_COOKIE_NAME
    assert isinstance(user, User)
    if user.language:
        response.set_cookie(
            cookie,
            user.language,
            settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
        )
    elif request.COOKIES.get(cookie) in dict(settings.LANGUAGES):
        choose_language(user, request.COOKIES[cookie])
    return response


@sensitive_post_parameters("password")
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("zoo")
    policy = the_world().sign_up
    if policy == SignUp.CLOSED:
        return render(request, "operators/sign_up_closed.html", status=HTTPStatus.FORBIDDEN)
    form = (InvitedSignUpForm if policy == SignUp.INVITATION else SignUpForm)(
        request.POST if request.method == "POST" else None,
        initial={"invitation": request.GET.get("invitation")},
    )
    if form.is_valid():
        try:
            with admitted(form.cleaned_data.pop("invitation", "")):
                user = players.sign_up(**form.cleaned_data)
        except Refusal as refusal:
            field = {AccountWhy: "username", DoorWhy: "invitation"}.get(
                type(refusal.why), "zoo_name"
            )
            form.add_error(field if field in form.fields else None, explain(refusal))
        else:
            auth.login(request, user, settings.PASSWORD_BACKEND)
            return in_own_language(request, redirect("zoo"))
    return render(request, "accounts/sign_up.html", {"form": form})


@login_required
def found(request: HttpRequest) -> HttpResponse:
    """For an account that was made without a zoo, such as a designer's."""
    assert isinstance(request.user, User)
    if zoo_of(request.user.pk):
        return redirect("zoo")
    form = FoundingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            players.join_the_game(request.user, form.cleaned_data["zoo_name"])
        except Refusal as refusal:
            form.add_error("zoo_name", explain(refusal))
        else:
            return redirect("zoo")
    return render(request, "accounts/found.html", {"form": form})
