"""A zoo's prestige: its rank, what comes next, and what it can give."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.neighbours.leaderboards import Measure, WorldRank, world_rank
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Meter, out_of
from apps.pages.zoo.selection import Selection, Tool
from apps.prestige.queries import giving_of
from apps.prestige.rules import giving, ranks
from apps.prestige.rules.content import PrestigeTuning, Rank
from apps.wording.formats import local
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.habitats.content import DecorationKind


@dataclass(frozen=True)
class Monument:
    kind: DecorationKind
    portrait: art.Portrait
    url: str


@dataclass(frozen=True)
class Milestone:
    prestige: int
    reached: bool
    ranks: list[Rank]
    monuments: list[Monument]


@dataclass(frozen=True)
class PrestigePage:
    points: int
    rank: Rank | None
    towards_next: Meter | None
    world: WorldRank
    milestones: list[Milestone]
    donation: giving.Donation
    donate: Action
    study: giving.Study
    publish: Action
    ticks_left: int


def prestige_page(player: PageContext) -> PrestigePage:
    content, points = player.content, player.estate.zoo.prestige
    given = giving_of(player.zoo.pk, content, player.tick)
    donation, study = giving.next_donation(content, given), giving.next_study(content, given)
    return PrestigePage(
        points,
        ranks.rank_at(content, points),
        _towards(ranks.rank_after(content, points), points),
        world_rank(player.zoo, Measure.PRESTIGE),
        _milestones(player),
        donation,
        player.action(
            reverse("donate"), player.attempt(giving.plan_donation, given), donation.coins
        ),
        study,
        player.action(
            reverse("publish_study"),
            player.attempt(giving.plan_study, given),
            cost=Cost(0, study.points),
        ),
        content.one(PrestigeTuning).end_of_week(player.tick) - player.tick,
    )


def _towards(rank: Rank | None, points: int) -> Meter | None:
    if rank is None:
        return None
    words = _("Next title: {title}").format(title=local(rank.name))
    return Meter(_("Prestige"), points / rank.prestige, out_of(points, rank.prestige), words)


def _milestones(player: PageContext) -> list[Milestone]:
    content, ladder = player.content, ranks.ladder(player.content)
    monuments = [
        Monument(
            kind,
            art.portrait(content, kind.sprite),
            Selection().with_tool(Tool.DECORATE, kind=kind.key),
        )
        for kind in content.offered(DecorationKind)
        if kind.prestige
    ]
    steps = {rank.prestige for rank in ladder} | {each.kind.prestige for each in monuments}
    return [
        Milestone(
            step,
            step <= player.estate.zoo.prestige,
            [rank for rank in ladder if rank.prestige == step],
            [each for each in monuments if each.kind.prestige == step],
        )
        for step in sorted(steps)
    ]
