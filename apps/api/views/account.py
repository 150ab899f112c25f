from typing import Any

from rest_framework.permissions import IsAuthenticated

from apps.accounts import credentials
from apps.accounts.models import User
from apps.accounts.operations import choose_language
from apps.api.endpoints import AccountAction, AccountReading
from apps.api.serializers import account
from apps.game.operations.account_deletion import delete_account
from apps.game.operations.sign_up import join_the_game
from apps.saves.download import personal_data


class ReadAccount(AccountReading):
    """Whom the token belongs to."""

    gives = account.Account


class FoundZoo(AccountAction):
    """Open a zoo for an account that has none, such as a designer's."""

    operation = join_the_game
    takes = account.Founding


class ChooseLanguage(AccountAction):
    """Set the language of the pages, on every device. The API follows Accept-Language."""

    operation = choose_language
    takes = account.LanguageChoice


class ChangePassword(AccountAction):
    """Every browser is logged out. The token still works."""

    operation = credentials.change_password
    takes = account.NewPassword


class ChangeEmail(AccountAction):
    """Say where to send a link if the password is forgotten. It is used once confirmed."""

    operation = credentials.change_email
    takes = account.NewEmail


class ConfirmEmail(AccountAction):
    """Start using the address that is waiting."""

    operation = credentials.confirm_email
    takes = account.Confirmation


class ReplaceToken(AccountAction):
    """The old token stops working at once."""

    operation = credentials.replace_token
    takes = account.Proof
    gives = account.NewToken


class RevokeToken(AccountAction):
    """Only the account page can then make another."""

    operation = credentials.revoke_token


class DownloadData(AccountReading):
    """All that is stored about you. A suspended account may ask too."""

    permission_classes = [IsAuthenticated]
    gives = account.PersonalData

    def read(self, user: User) -> Any:
        return personal_data(user)


class DeleteAccount(AccountAction):
    """For good. Lots are cancelled, bids refunded, and a bot takes over the site."""

    permission_classes = [IsAuthenticated]
    operation = delete_account
    takes = account.Proof
