"""Getting back into an account whose password is forgotten, or stolen."""

from axes.models import AccessAttempt
from django.db import transaction

from apps.accounts import tasks, tokens
from apps.accounts.links import reset_link, reset_tokens
from apps.accounts.models import User
from apps.accounts.operations import lock_account
from apps.accounts.rules.messages import AccountRefusal
from apps.core.rules.refusals import Refusal


def ask_for_reset_links(address: str, request_key: str) -> None:
    """A task is queued even for an unknown address, so the answer is as quick for any."""
    user_ids = list(User.objects.filter(email__iexact=address).values_list("pk", flat=True))
    tasks.queue(tasks.mail_reset_links, user_ids, request_key=request_key)


def reset_link_by_hand(user: User) -> str:
    """The account loses its address, which may be a thief's way back in."""
    user.email = user.unconfirmed_email = ""
    user.save(update_fields=["email", "unconfirmed_email"])
    return reset_link(user)


@transaction.atomic
def reset_password(user: User, token: str, new_password: str) -> None:
    """Whatever the old password may have been used to set up goes with it."""
    lock_account(user)
    if not reset_tokens.check_token(user, token):
        raise Refusal(AccountRefusal.DEAD_LINK)
    user.set_password(new_password)
    user.unconfirmed_email = ""
    user.save(update_fields=["password", "unconfirmed_email"])
    tokens.revoke_token(user)
    forget_failed_logins(user)


def forget_failed_logins(user: User) -> None:
    """Which also ends a pause on logging in."""
    AccessAttempt.objects.filter(username=user.username).delete()
