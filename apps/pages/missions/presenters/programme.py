"""This week's conservation programme."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.conservation import queries
from apps.conservation.rules import releasing
from apps.conservation.rules.content import ProgrammeTuning
from apps.conservation.rules.programmes import ProgrammeState, Step
from apps.conservation.rules.releasing import EntryState, Release
from apps.conservation.wording import heading_of
from apps.genetics.rules.content import COMMON
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_of
from apps.pages.missions.presenters.last_week import LastWeek, last_week
from apps.pages.missions.presenters.rewards import Chip, decoration_chip
from apps.pages.parts import Meter, animal_title, out_of
from apps.pages.social.presenters.clubs import ClubCard, club_card
from apps.social.queries.clubs import membership_of
from apps.wording.formats import figure, local, percent
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class Asked:
    species: Species
    portrait: art.Portrait
    points: int
    kept: bool


@dataclass(frozen=True)
class Candidate:
    id: int
    title: str
    portrait: art.Portrait
    genes: Genes
    note: str
    points: int | None
    release: Action


@dataclass(frozen=True)
class Farewell:
    """The scene of the release that the player has just made, on the ground of `biome`."""

    number: int
    name: str
    portrait: art.Portrait
    crate: art.Portrait
    biome: Biome
    points: int
    prestige: int


@dataclass(frozen=True)
class ProgrammePage:
    week: int
    name: str
    description: str
    ticks_left: int
    asked: list[Asked]
    own: Meter
    own_tiers: list[Step]
    next_tier: str
    world: Meter
    world_tiers: list[Step]
    prize: Chip | None
    totals: queries.Totals
    candidates: list[Candidate]
    clubs: list[tuple[queries.ClubStanding, ClubCard]]
    own_club_id: int | None
    last_winners: list[ClubCard]
    last_week: LastWeek | None
    farewell: Farewell | None


def programme_page(player: PageContext, released: int | None) -> ProgrammePage:
    content, programme = player.content, queries.current_programme()
    entry, totals = queries.entry_of(player.zoo.pk, programme.id), queries.totals_of(programme.id)
    member = membership_of(player.zoo.pk)
    club_id = entry.club_id or (member.club_id if member else None)
    animals = releasing.animals_for(player.estate, content, programme)
    most = programme.most_points
    return ProgrammePage(
        programme.id,
        *heading_of(content, programme),
        ticks_left=max(1, programme.ends_at - player.tick),
        asked=[_asked(player, key) for key in programme.species],
        own=Meter(_("Your points"), entry.points / most, out_of(entry.points, most)),
        own_tiers=programme.own_steps(entry.points),
        next_tier=next_tier(programme, entry.points),
        world=Meter(
            _("The world's points"),
            totals.points / programme.goal,
            out_of(totals.points, programme.goal),
        ),
        world_tiers=programme.world_steps(totals.points),
        prize=_prize(player, programme.decoration),
        totals=totals,
        candidates=[_candidate(player, programme, entry, each) for each in animals],
        clubs=[
            (each, club_card(content, each.club))
            for each in queries.club_standings(programme.id, club_id)
        ],
        own_club_id=club_id,
        last_winners=[
            club_card(content, each.club)
            for each in queries.club_standings(programme.id - 1)
            if each.rank == 1
        ],
        last_week=last_week(player, programme.id),
        farewell=_farewell(player, entry) if entry.last and released == entry.releases else None,
    )


def next_tier(programme: ProgrammeState, points: int) -> str:
    """Empty once they are all reached."""
    for tier in programme.personal_tiers[programme.personal_tiers_at(points) :]:
        words = _("{points} more points will earn {prestige} prestige.")
        return words.format(points=figure(tier.points - points), prestige=figure(tier.prestige))
    return ""


def _prize(player: PageContext, key: str) -> Chip | None:
    """None if there is none, or if the zoo has won it already."""
    won = key in player.estate.zoo.unlocked_decorations
    return decoration_chip(player.content, key) if key and not won else None


def _asked(player: PageContext, key: str) -> Asked:
    content = player.content
    return Asked(
        content.get(Species, key),
        art.species_portrait(content, key),
        releasing.points_for(content, key),
        kept=any(animal.species == key for animal in player.estate.animals),
    )


def _candidate(
    player: PageContext, programme: ProgrammeState, entry: EntryState, animal: AnimalState
) -> Candidate:
    content, notes = player.content, []
    plan = player.attempt(releasing.plan_release, programme, entry, animal.id)
    if animal.inbreeding:
        notes.append(_("Inbreeding: {share}").format(share=percent(animal.inbreeding)))
    if player.estate.pair_of(animal):
        notes.append(_("in a pair"))
    return Candidate(
        animal.id,
        animal_title(content, animal),
        art.animal_portrait(content, animal),
        genes_of(content, animal),
        " · ".join(notes),
        plan.points if isinstance(plan, Release) else None,
        player.action(reverse("release_animal", args=[animal.id]), plan),
    )


def _farewell(player: PageContext, entry: EntryState) -> Farewell:
    content, last = player.content, entry.last
    species = content.get(Species, last["species"])
    home = max(species.habitats, key=lambda each: each.breeding)
    return Farewell(
        entry.releases,
        f"{last['name']} ({local(species.name)})",
        art.species_portrait(content, species.key, direction=0, coat=last.get("coat", COMMON)),
        art.portrait(content, content.one(ProgrammeTuning).crate_sprite),
        content.get(Biome, home.biome),
        last["points"],
        last["prestige"],
    )
