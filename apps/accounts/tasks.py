"""Mail is sent after the request, so the page is as quick for any address and any mail server."""

import logging
import threading
from functools import partial

from celery import current_app, shared_task
from django.conf import settings
from django.db import connection, transaction
from django.utils import translation
from kombu.exceptions import OperationalError

from apps.accounts import recovery

logger = logging.getLogger(__name__)

_ONE_QUICK_TRY = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}


def queue_reset_links(address: str) -> None:
    """Even for an unknown address. The broker is told ids: no address, and no link."""
    user_ids = recovery.accounts_at(address)
    transaction.on_commit(
        partial(_queue, user_ids, translation.get_language() or settings.LANGUAGE_CODE)
    )


@shared_task
def mail_reset_links(user_ids: list[int], language: str) -> None:
    with translation.override(language):
        recovery.mail_reset_links(user_ids)


def _queue(user_ids: list[int], language: str) -> None:
    try:
        with current_app.connection_for_write(transport_options=_ONE_QUICK_TRY) as broker:
            mail_reset_links.apply_async((user_ids, language), connection=broker, retry=False)  # type: ignore[call-arg]
    except OperationalError as error:
        logger.warning("Without a broker, this process sends reset links: %s", error)
        threading.Thread(target=_mail_from_here, args=(user_ids, language)).start()


def _mail_from_here(user_ids: list[int], language: str) -> None:
    try:
        mail_reset_links(user_ids, language)
    finally:
        connection.close()
