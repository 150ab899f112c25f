"""Answering reports, and muting. The logbook gives a report's number, and never its words."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from apps.content.queries import live_content
from apps.core.rules.names import is_printable, tidied
from apps.core.rules.refusals import NotFound, Refusal
from apps.notifications.operations.sending import notify
from apps.operators.models import LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.operations.players import account_named, rename_zoo, zoo_of_account
from apps.operators.rules.messages import LogbookCode, OperatorEvent, OperatorRefusal
from apps.operators.rules.words import one_line, printable
from apps.social.models import Mute, Report
from apps.social.models.reports import Outcome
from apps.social.operations.removing import remove_words
from apps.social.queries.mutes import running_mutes, ticks_until
from apps.social.rules.reports import ModerationNews, Part
from apps.zoo.models import Zoo
from apps.zoo.operations.animal_names import replace_name, zoos_showing
from apps.zoo.operations.store import add_to_journals
from apps.zoo.rules.bloodlines import own_names


@transaction.atomic
def mute(by: Operator, name: str, hours: int, reason: str) -> LogbookEntry:
    """It replaces any mute that is running."""
    if not 1 <= hours <= Mute.MOST_HOURS:
        raise Refusal(OperatorRefusal.BAD_HOURS, most=Mute.MOST_HOURS)
    user, reason = account_named(by, name), one_line(reason, Mute.REASON_LENGTH)
    until = timezone.now() + timedelta(hours=hours)
    Mute.objects.update_or_create({"until": until, "reason": reason}, zoo=zoo_of_account(user))
    notify(user.pk, ModerationNews.NOW_MUTED, ticks=ticks_until(until), reason=reason)
    return record(by, LogbookCode.MUTED, player=user.username, hours=hours, reason=reason)


@transaction.atomic
def unmute(by: Operator, name: str) -> LogbookEntry:
    user = account_named(by, name)
    if not running_mutes().filter(zoo=zoo_of_account(user)).delete()[0]:
        raise Refusal(OperatorRefusal.ALREADY_SO)
    notify(user.pk, ModerationNews.UNMUTED)
    return record(by, LogbookCode.UNMUTED, player=user.username)


@transaction.atomic
def erase_animal_name(by: Operator, name: str) -> LogbookEntry:
    """In every zoo, since an animal keeps its name when it is sold."""
    name = tidied(name)
    if name in own_names(live_content()):
        raise Refusal(OperatorRefusal.NAME_OF_THE_GAME, name=name)
    if not (name and is_printable(name) and zoos_showing(name)):
        raise Refusal(OperatorRefusal.NO_SUCH_ANIMAL, name=printable(name))
    zoo_ids = replace_name(name)
    entry = record(by, LogbookCode.ERASED_ANIMAL_NAME, name=name, count=len(zoo_ids))
    add_to_journals(zoo_ids, entry.tick, OperatorEvent.ANIMAL_NAME_ERASED)
    return entry


@transaction.atomic
def remove_reported(by: Operator, report: Report, line: int) -> LogbookEntry:
    """One of its quotes. The report is upheld even if the author has deleted it first."""
    if line not in report.removable:
        raise Refusal(OperatorRefusal.ALREADY_SO)
    quote, author = report.quotes[line], _author_of(report)
    if quote.part == Part.ZOO:
        if author and author.site.name == quote.text:
            rename_zoo(by, str(author.owner))
    elif quote.part == Part.ANIMAL:
        if zoos_showing(quote.text):
            erase_animal_name(by, quote.text)
    elif remove_words(report, quote) and author and author.owner_id:
        notify(author.owner_id, ModerationNews.TEXT_REMOVED)
    alike = _same_as(report)
    for each in alike:
        each.removed = sorted({*each.removed, line})
    _close(alike, Outcome.UPHELD)
    return record(by, LogbookCode.REMOVED_REPORTED, number=report.pk)


@transaction.atomic
def mute_author(by: Operator, report: Report, hours: int, reason: str) -> LogbookEntry:
    if (author := _author_of(report)) is None:
        raise NotFound
    entry = mute(by, str(author.owner), hours, reason)
    _close(_same_as(report), Outcome.UPHELD)
    return entry


@transaction.atomic
def uphold(by: Operator, report: Report) -> LogbookEntry:
    """For what was dealt with in another way, such as a suspension."""
    _close(_waiting(report), Outcome.UPHELD)
    return record(by, LogbookCode.UPHELD_REPORT, number=report.pk)


@transaction.atomic
def dismiss(by: Operator, report: Report) -> LogbookEntry:
    _close(_waiting(report), Outcome.DISMISSED)
    return record(by, LogbookCode.DISMISSED_REPORT, number=report.pk)


def _author_of(report: Report) -> Zoo | None:
    players = Zoo.objects.filter(owner__isnull=False).select_related("owner", "site")
    return players.filter(pk=report.author_id or 0).first()


def _same_as(report: Report) -> list[Report]:
    """It and all others of the same words, locked in order. Zoos are locked before them."""
    alike = Report.objects.filter(subject=report.subject, number=report.number)
    return [r for r in alike.select_for_update().order_by("pk") if r.words == report.words]


def _waiting(report: Report) -> list[Report]:
    waiting = [each for each in _same_as(report) if each.outcome == Outcome.OPEN]
    if report not in waiting:
        raise Refusal(OperatorRefusal.REPORT_CLOSED)
    return waiting


def _close(reports: list[Report], outcome: Outcome) -> None:
    for report in reports:
        if report.outcome != outcome and report.reporter and report.reporter.owner_id:
            notify(report.reporter.owner_id, ModerationNews[f"REPORT_{outcome.name}"])
        report.outcome, report.closed_at = outcome, timezone.now()
        report.save()
