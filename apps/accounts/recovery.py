"""Links that reset a password. Django signs them: one works once, and not after a login."""

import logging
from collections import defaultdict

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.security.counters import counters

logger = logging.getLogger(__name__)


def reset_link(user: User) -> str:
    """Only a path, if the site does not know its own address."""
    who = urlsafe_base64_encode(force_bytes(user.pk))
    token = default_token_generator.make_token(user)
    return settings.SITE_URL + reverse("reset_password", args=[who, token])


def accounts_at(address: str) -> list[int]:
    return list(User.objects.filter(email__iexact=address).values_list("pk", flat=True))


def mail_reset_links(user_ids: list[int]) -> None:
    """One message for all of a mailbox's accounts."""
    links = defaultdict(list)
    for user in (
        User.objects.filter(pk__in=user_ids, is_active=True).exclude(email="").order_by("pk")
    ):
        # To the address as it is stored: two spellings may be two people's mailboxes.
        links[user.email].append((user.username, reset_link(user)))
    for mailbox, own_links in links.items():
        if counters().wait("mail", mailbox.lower()):
            return
        body = render_to_string("accounts/reset_mail.txt", {"links": own_links})
        try:
            send_mail(_("Choose a new Builazoo password"), body, None, [mailbox])
        except (OSError, ValueError) as error:
            logger.error("A reset link was not sent: %r", error)


def forget_failed_logins(user: User) -> None:
    """Which also ends a pause on logging in."""
    AccessAttempt.objects.filter(username=user.username).delete()
