"""A rare birth. It shows on every screen until its player names the baby or puts it away."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.genetics.rules.content import COMMON
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_of
from apps.pages.parts import animal_title
from apps.zoo.rules.bloodlines import LONGEST_NAME
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class Newborn:
    """`close` also puts away the `others` that wait behind it."""

    longest_name = LONGEST_NAME

    animal: AnimalState
    headline: str
    title: str
    portrait: art.Portrait
    genes: Genes
    remarks: list[str]
    others: str
    name: Action
    visit: Action
    close: Action


def newborn(player: PageContext) -> Newborn | None:
    """The first that was born."""
    unmet = [animal for animal in player.estate.animals if animal.unmet]
    if not unmet:
        return None
    baby, content, behind = unmet[0], player.content, len(unmet) - 1
    others = ngettext("{count} more is waiting.", "{count} more are waiting.", behind)
    return Newborn(
        baby,
        _("Your best so far!") if baby.coat == COMMON else _("A rare birth!"),
        animal_title(content, baby),
        art.species_portrait(content, baby.species, coat=baby.coat),
        genes_of(content, baby),
        _remarks(baby),
        others.format(count=behind) if behind else "",
        name=player.action(reverse("name_animal", args=[baby.id])),
        visit=player.action(
            reverse("meet_newborn", args=[baby.id]), next=reverse("bloodline", args=[baby.id])
        ),
        close=player.action(reverse("meet_newborn", args=[unmet[-1].id])),
    )


def _remarks(baby: AnimalState) -> list[str]:
    said, tree = [], baby.family_tree
    if "a" in tree and "b" in tree:
        parents = {"first": tree["a"].name, "second": tree["b"].name}
        said.append(_("Born to {first} and {second}.").format(**parents))
    if baby.novel:
        said.append(_("Your zoo has never had one like it. No standing order will sell it."))
    elif baby.state == Whereabouts.FOR_SALE and not baby.favourite:
        said.append(_("The nursery was full, so it is for sale. Make it a favourite to keep it."))
    return said
