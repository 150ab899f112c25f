"""A forgotten password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from apps.accounts import credentials, recovery
from apps.accounts.models import User
from apps.accounts.tasks import queue_reset_links
from apps.pages.forms.accounts import ForgotPasswordForm, ResetPasswordForm
from apps.pages.views.accounts import in_own_language


def forgot_password(request: HttpRequest) -> HttpResponse:
    form = ForgotPasswordForm(request.POST if request.method == "POST" else None)
    if settings.SENDS_MAIL and form.is_valid():
        queue_reset_links(form.cleaned_data["email"])
        messages.success(request, _("If an account has this address, a link is on its way."))
        return redirect("login")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render(request, "accounts/forgot_password.html", context)


class ResetPassword(PasswordResetConfirmView):
    template_name = "accounts/reset_password.html"
    form_class = ResetPasswordForm
    post_reset_login = True
    post_reset_login_backend = settings.PASSWORD_BACKEND
    success_url = reverse_lazy("zoo")
    user: User

    @transaction.atomic
    def form_valid(self, form: "SetPasswordForm[User]") -> HttpResponse:
        # Whoever knew the old password may have made themselves a token.
        credentials.revoke_token(self.user)
        recovery.forget_failed_logins(self.user)
        response = super().form_valid(form)
        messages.success(self.request, _("Your password is changed."))
        return in_own_language(self.request, response)
