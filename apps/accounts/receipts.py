"""The one way to act once, for forms' tokens and `Idempotency-Key` alike."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import Receipt
from apps.accounts.rules.messages import AccountRefusal
from apps.core.rules.refusals import Refusal

RECEIPT_LIFETIME = timedelta(days=7)


@transaction.atomic
def act_once(user_id: int, key: str, request: str, action: Callable[[], Any]) -> Any:
    """Run `action` and keep its JSON answer; the same key later gets that answer back.

    A twin sent at the same moment waits on the receipt's unique index. A refusal leaves no
    receipt, so the request can be tried again.
    """
    digest = hashlib.sha256(request.encode(errors="surrogatepass")).hexdigest()
    receipt, first = Receipt.objects.get_or_create(
        user_id=user_id, key=key, defaults={"request_digest": digest}
    )
    if first:
        receipt.answer = action()
        receipt.save(update_fields=["answer"])
    elif receipt.request_digest != digest:
        raise Refusal(AccountRefusal.KEY_REUSED)
    return receipt.answer


def has_acted(user_id: int, key: str) -> bool:
    return Receipt.objects.filter(user_id=user_id, key=key).exists()


def forget_old_receipts() -> None:
    Receipt.objects.filter(created_at__lt=timezone.now() - RECEIPT_LIFETIME).delete()
