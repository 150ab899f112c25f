"""Dates that a draft may publish, but that will not do what they seem to."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext_noop

from apps.conservation.models import Programme
from apps.conservation.rules.content import WrittenProgramme
from apps.content.dates import span_of
from apps.content.queries import Draft, live_content
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import by_id
from apps.content.rules.packs import Tables
from apps.content.rules.periods import Period
from apps.content.rules.problems import Problem

_WEEK_DAYS = 7


def period_warnings(tables: Tables, draft: Draft) -> Iterator[Problem]:
    """Of new and changed periods only: one that is over has done its work."""
    content, live = Catalogue(tables), live_content().table(Period)
    for period in content.offered(Period):
        if period != live.get(period.key):
            yield from (
                Problem(period.table, period.key, *each) for each in _faults(content, period)
            )
    going = by_id(tables).keys()
    for table, key in sorted(draft.held_back):
        named = draft.rows[table, key].references() & going if table == Period.table else ()
        if any(not draft.rows[each].published for each in named):
            message = gettext_noop("It is not ready, so its new rows would go live with no dates.")
            yield Problem(table, key, "not_ready", message)


def _faults(content: Catalogue, period: Period) -> Iterator[tuple[str, str]]:
    first, last = span_of(period)
    if last < timezone.localdate():
        yield "last_day", gettext_noop("It is over already, so all that it lists is withdrawn.")
    if period.programmes and (last - first).days + 1 < _WEEK_DAYS:
        yield "programmes", gettext_noop("In under seven days, no week may begin.")
    written = [content.get(WrittenProgramme, each.key) for each in period.programmes]
    if any(each.week for each in written):
        yield "programmes", gettext_noop("One has a week's number, and runs in no other week.")
    elif Programme.objects.filter(written__in=[each.key for each in written]).exists():
        yield "programmes", gettext_noop("One has had its week. Duplicate it to run it again.")
