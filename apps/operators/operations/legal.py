from django.db import transaction

from apps.core.rules.refusals import Refusal
from apps.operators.models import LegalPage, LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.rules.messages import LogbookCode, OperatorRefusal


@transaction.atomic
def edit_legal_page(by: Operator, text_en: str, text_fr: str) -> LogbookEntry:
    """The logbook keeps the words, as a record of what players could read and when."""
    texts = {"text_en": text_en, "text_fr": text_fr}
    if LegalPage.objects.filter(**texts).exists():
        raise Refusal(OperatorRefusal.ALREADY_SO)
    LegalPage.objects.update_or_create(texts, pk=1)
    return record(by, LogbookCode.EDITED_LEGAL_PAGE, **texts)
