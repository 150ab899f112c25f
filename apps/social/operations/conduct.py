"""The checks on whatever reaches another player. Call them under the lock of its author's zoo."""

from datetime import timedelta

from django.utils import timezone

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.social.models import RateUse
from apps.social.queries.mutes import why_muted
from apps.social.rules.content import SocialTuning
from apps.social.rules.texts import Rate, TextRefusal, clean_text

RATE_WINDOW = timedelta(hours=1)


def use_rate(zoo_id: int, content: Catalogue, rate: Rate) -> None:
    most = rate.an_hour(content.one(SocialTuning))
    recent = RateUse.objects.filter(created_at__gt=timezone.now() - RATE_WINDOW)
    if recent.filter(zoo=zoo_id, rate=rate).count() >= most:
        raise Refusal(TextRefusal.TOO_OFTEN, most=most)
    RateUse.objects.create(zoo_id=zoo_id, rate=rate)


def require_unmuted(zoo_id: int) -> None:
    if refusal := why_muted(zoo_id):
        raise refusal


def admit_text(zoo_id: int, content: Catalogue, text: str, most: int) -> str:
    """The text as it is to be stored."""
    require_unmuted(zoo_id)
    clean = clean_text(text, most)
    use_rate(zoo_id, content, Rate.TEXTS)
    return clean
