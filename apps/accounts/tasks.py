"""The messages that the game sends. A worker makes their links, so the broker holds none."""

import logging
from collections import defaultdict
from typing import Any

from celery import Task, current_app, shared_task
from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError

from apps.accounts.links import confirmation_link, reset_link
from apps.accounts.models import Receipt, User
from apps.accounts.rules.messages import AccountRefusal
from apps.core.rules.refusals import Refusal
from apps.security.counters import counters

logger = logging.getLogger(__name__)

_ONE_QUICK_TRY = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}


def queue(task: "Task[..., None]", *args: Any, **kwargs: Any) -> None:
    """In the request's language. With the broker down it refuses, so no page promises mail."""
    language = translation.get_language() or settings.LANGUAGE_CODE
    try:
        with current_app.connection_for_write(transport_options=_ONE_QUICK_TRY) as broker:
            task.apply_async((*args, language), kwargs, connection=broker, retry=False)  # type: ignore[call-arg]
    except OperationalError as error:
        logger.error("A message could not be queued: %s", error)
        raise Refusal(AccountRefusal.MAIL_IS_DOWN) from None


@shared_task
def mail_reset_links(user_ids: list[int], language: str, request_key: str = "") -> None:
    """One message for all of a mailbox's accounts, and none for a request that came twice."""
    links = defaultdict(list)
    users = User.objects.filter(pk__in=user_ids, is_active=True).exclude(email="")
    for user in users.order_by("pk"):
        if not request_key or Receipt.objects.get_or_create(user=user, key=request_key)[1]:
            # To the address as it is stored: two spellings may be two people's mailboxes.
            links[user.email].append((user.username, reset_link(user)))
    with translation.override(language):
        for mailbox, own_links in links.items():
            _send("reset", mailbox, _("Choose a new Builazoo password"), links=own_links)


@shared_task
def mail_confirmation_link(user_id: int, language: str) -> None:
    with transaction.atomic():
        # The lock waits for the request that queued this to commit.
        user = User.objects.select_for_update(no_key=True).filter(pk=user_id).first()
    if user and user.unconfirmed_email:
        with translation.override(language):
            subject, link = _("Confirm your address for Builazoo"), confirmation_link(user)
            _send("confirmation", user.unconfirmed_email, subject, name=user.username, link=link)


@shared_task
def mail_address_warning(name: str, old_address: str, language: str) -> None:
    with translation.override(language):
        _send("address_warning", old_address, _("Your Builazoo address is changing"), name=name)


def _send(kind: str, mailbox: str, subject: str, **context: Any) -> None:
    # Each kind has its own allowance, or a flood of one could silence a warning.
    if counters().wait("mail", f"{kind} {mailbox.lower()}"):
        return
    body = render_to_string(f"mail/{kind}_mail.txt", context)
    try:
        send_mail(subject, body, None, [mailbox])
    except (OSError, ValueError) as error:
        logger.error("A message (%s) was not sent: %r", kind, error)
