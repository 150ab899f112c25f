"""Setting a reviewed draft aside, and publishing it when its time comes."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db import OperationalError, transaction
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from apps.content import operations
from apps.content.admin.site import PUBLISH
from apps.content.queries import Draft, live_number, live_tables
from apps.content.rules import packs
from apps.content.rules.changes import by_table, replayed
from apps.content.transfer.importing import Plan, carry_out
from apps.content.transfer.recovering import plan_return
from apps.core.rules.text import Text
from apps.operators.operations.switches import write_in_journals
from apps.studio.agenda import clash_in_words, namesakes_in
from apps.studio.models import Outcome, ScheduledRelease, ScheduledReleases
from apps.studio.review import review

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=90)
FURTHEST = timedelta(days=366)


class NotWaiting(Exception):
    """It was published, or someone else has dealt with it."""


class _Refused(Exception):
    def __init__(self, *reasons: str) -> None:
        self.reasons = list(reasons)


@transaction.atomic
def schedule(
    at: datetime,
    author_id: int | None,
    reviewed: str | None = None,
    dangers: Iterable[str] = (),
    **note: object,
) -> ScheduledRelease | None:
    """The changes leave the draft, so no later edit joins them and no release takes them early.

    `dangers` are those that the author accepted. With nothing new, nothing is scheduled.
    """
    if not (changes := operations.take_changes_out(reviewed)):
        return None
    over = ScheduledRelease.objects.filter(outcome__in=[Outcome.PUBLISHED, Outcome.CANCELLED])
    over.filter(publish_at__lt=timezone.now() - KEPT_FOR).delete()
    return ScheduledRelease.objects.create(
        publish_at=at,
        author_id=author_id,
        language=translation.get_language() or settings.LANGUAGE_CODE,
        based_on=live_number(),
        pack=packs.pack(by_table({change.id: change.after for change in changes})),
        dangers=list(dangers),
        **note,
    )


@transaction.atomic
def move(number: int, at: datetime) -> None:
    if not _locked(number, Outcome.WAITING).update(publish_at=at):
        raise NotWaiting


@transaction.atomic
def cancel(number: int) -> None:
    """Its changes are kept, and can still be brought back."""
    unpublished = _locked(number, Outcome.WAITING, Outcome.FAILED)
    operations.offer_starter_values_again(unpublished.rows())
    if not unpublished.update(outcome=Outcome.CANCELLED):
        raise NotWaiting


@transaction.atomic
def bring_back(number: int, user_id: int | None, previewed: str, keep_draft: bool = False) -> Plan:
    """Cancel it, and put its changes in the draft. `previewed` is the digest of the plan shown."""
    unpublished = _locked(number, Outcome.WAITING, Outcome.FAILED, Outcome.CANCELLED)
    if (scheduled := unpublished.first()) is None:
        raise NotWaiting
    draft = Draft()
    if previewed != plan_return(scheduled.rows, scheduled.based_on, draft).digest:
        raise operations.DraftMoved
    carry_out(plan := plan_return(scheduled.rows, scheduled.based_on, draft, keep_draft), user_id)
    unpublished.update(outcome=Outcome.CANCELLED)
    return plan


def due() -> list[int]:
    return list(ScheduledRelease.objects.due().values_list("pk", flat=True))


def publish_if_due(number: int) -> None:
    """Its outcome commits with its release, so neither a second worker nor a crash repeats it."""
    with transaction.atomic():
        if (scheduled := _locked(number, Outcome.WAITING).due().first()) is None:
            return
        with translation.override(scheduled.language):
            scheduled.reasons = _try_to_publish(scheduled)
        scheduled.outcome = Outcome.FAILED if scheduled.reasons else Outcome.PUBLISHED
        scheduled.save()
    if scheduled.reasons:
        _tell_author(scheduled)


def _locked(number: int, *outcomes: Outcome) -> ScheduledReleases:
    operations.lock_draft()
    return ScheduledRelease.objects.filter(pk=number, outcome__in=outcomes)


def _try_to_publish(scheduled: ScheduledRelease) -> list[str]:
    """Why it could not be, if so."""
    try:
        with transaction.atomic():
            _publish(scheduled)
    except _Refused as refused:
        return refused.reasons
    except OperationalError:
        # The database is busy or gone: the next turn tries again.
        raise
    except Exception:
        # Or it would be tried for ever, ahead of all that follow it.
        logger.exception("Scheduled release %s failed.", scheduled.pk)
        return [_("It met an error, which is in the server's log.")]
    return []


def _publish(scheduled: ScheduledRelease) -> None:
    author, draft, changes = scheduled.author, Draft(), scheduled.changes
    if author is None or author.suspended_for or not author.has_perm(PUBLISH):
        raise _Refused(_("Its author may no longer publish."))
    tables, clashes = replayed(changes, live_tables())
    if clashes := clashes + namesakes_in(draft, changes):
        raise _Refused(*map(clash_in_words, clashes))
    verdict = review(tables, draft)
    if verdict.errors:
        raise _Refused(*(error.sentence for error in verdict.errors))
    if not set(verdict.dangers).issubset(scheduled.dangers):
        raise _Refused(
            _("It would put animals in a danger that its review did not list."),
            *(f"{count} × {species} ({cause})" for species, cause, count in verdict.endangered),
        )
    made = operations.publish_beside_draft(tables, author.pk, scheduled.note)
    if made and scheduled.announce:
        write_in_journals(Text(scheduled.note, scheduled.note_fr))
    scheduled.release = made.number if made else live_number()


def _tell_author(scheduled: ScheduledRelease) -> None:
    """By mail, if that can be done. The studio's banner tells every designer in any case."""
    logger.warning("Scheduled release %s was not published.", scheduled.pk)
    if not (settings.SENDS_MAIL and scheduled.author and scheduled.author.email):
        return
    link = settings.SITE_URL + scheduled.get_absolute_url()
    with translation.override(scheduled.language):
        subject = _("Your scheduled Builazoo release was not published")
        body = render_to_string("mail/unpublished_mail.txt", {"scheduled": scheduled, "link": link})
    try:
        send_mail(subject, body, None, [scheduled.author.email])
    except (OSError, ValueError) as error:
        logger.error("A message (unpublished) was not sent: %r", error)
