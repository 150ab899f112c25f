from django.contrib.auth.views import LogoutView
from django.urls import path

from apps.accounts.languages import set_language
from apps.pages.account.views import profile, recovery, sign_in

urlpatterns = [
    path("sign-up/", sign_in.sign_up, name="sign_up"),
    path("login/", sign_in.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("found/", sign_in.found, name="found"),
    path("forgot-password/", recovery.forgot_password, name="forgot_password"),
    path("reset/<uidb64>/<token>/", recovery.reset_password, name="reset_password"),
    path("language/", set_language, name="set_language"),
    path("account/", profile.account, name="account"),
    path("account/password/", profile.change_password, name="change_password"),
    path("account/email/", profile.change_email, name="change_email"),
    path("account/email/confirm/<uidb64>/<token>/", profile.confirm_email, name="confirm_email"),
    path("account/token/", profile.replace_token, name="replace_token"),
    path("account/token/revoke/", profile.revoke_token, name="revoke_token"),
    path("account/data/", profile.download_data, name="download_data"),
    path("account/delete/", profile.delete_account, name="delete_account"),
]
