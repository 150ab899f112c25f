"""The journal: all of it with its routine grouped, or one topic line by line."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.game.queries.journal import journal_about
from apps.game.rules.journal import TOPICS, Heading, Topic, grouped, topic_of
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.frame.journal import Line, line
from apps.wording.messages import say
from apps.zoo.queries import journal_of

_ROWS_A_PAGE = 30
_SHOWN_IN_A_GROUP = 5
# More than pruning leaves by default. Older lines are still found under their topic.
_MOST_GROUPED = 5000
_ICONS = {
    None: "book",
    Topic.HIGHLIGHTS: "star",
    Topic.BIRTHS: "heart",
    Topic.DANGERS: "danger",
    Topic.TRADE: "gavel",
    Topic.KEEPERS: "people",
    Topic.CITIES: "globe",
    Topic.RANGER: "compass",
    Topic.MISSIONS: "laurel",
    Topic.ZOO: "paw",
}
_GROUP_TITLES = {
    Topic.BIRTHS: gettext_lazy("Births and the nursery ({count})"),
    Topic.TRADE: gettext_lazy("Arrivals ({count})"),
    Topic.KEEPERS: gettext_lazy("Your keepers' chores ({count})"),
    Topic.CITIES: gettext_lazy("City news ({count})"),
}


@dataclass(frozen=True)
class Filter:
    name: str
    icon: str
    url: str
    chosen: bool


@dataclass(frozen=True)
class Group:
    """`id` is its oldest line's, so that it stays open as it grows."""

    id: int
    title: str
    icon: str
    lines: list[Line]
    more_url: str


@dataclass(frozen=True)
class Journal:
    filters: list[Filter]
    page: Page[Any]
    rows: list[Line | Group]


def journal_page(player: PageContext, query: QueryDict) -> Journal:
    topic = TOPICS.get(query.get("topic", ""))
    entries = journal_about(player.zoo.pk, topic)
    if until := number_in(query.get("until", "")):
        entries = entries.filter(pk__lte=until)
    filters = [
        Filter(say(each) if each else _("Everything"), icon, _address(each), each is topic)
        for each, icon in _ICONS.items()
    ]
    if topic:
        page = Paginator(entries, _ROWS_A_PAGE).get_page(query.get("page"))
        return Journal(filters, page, [line(player, entry) for entry in page])
    headings = map(Heading._make, entries.values_list(*Heading._fields)[:_MOST_GROUPED])
    groups = Paginator(grouped(headings), _ROWS_A_PAGE).get_page(query.get("page"))
    return Journal(filters, groups, _rows(player, list(groups)))


def _rows(player: PageContext, groups: list[list[Heading]]) -> list[Line | Group]:
    shown = [each.id for group in groups for each in group[:_SHOWN_IN_A_GROUP]]
    entries = journal_of(player.zoo.pk).in_bulk(shown)
    rows: list[Line | Group] = []
    for group in groups:
        # One may have been pruned since its heading was read.
        lines = [line(player, entries[each.id]) for each in group if each.id in entries]
        rows += [_group(group, lines)] if len(group) > 1 and lines else lines
    return rows


def _group(headings: list[Heading], lines: list[Line]) -> Group:
    topic, rest = topic_of(headings[0].code), headings[_SHOWN_IN_A_GROUP:]
    more_url = f"{_address(topic)}&until={rest[0].id}" if rest else ""
    title = str(_GROUP_TITLES[topic]).format(count=len(headings))
    return Group(headings[-1].id, title, _ICONS[topic], lines, more_url)


def _address(topic: Topic | None) -> str:
    return reverse("journal", query={"topic": topic.key} if topic else None)
