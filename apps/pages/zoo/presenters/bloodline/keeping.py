"""What a breeder can do to one animal, on its panel and on its own page."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.context import Action, PageContext
from apps.wording.formats import figure
from apps.zoo.rules import bloodlines
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class GeneTest:
    action: Action
    label: str


@dataclass(frozen=True)
class Keeping:
    longest_name = bloodlines.LONGEST_NAME

    animal: AnimalState
    rename: Action
    favour: Action
    test: GeneTest | None


def keeping_of(player: PageContext, animal: AnimalState) -> Keeping:
    return Keeping(
        animal,
        player.action(reverse("name_animal", args=[animal.id])),
        player.action(reverse("favour", args=[animal.id]), on=int(not animal.favourite)),
        gene_test(player, animal),
    )


def gene_test(player: PageContext, animal: AnimalState) -> GeneTest | None:
    if animal.tested:
        return None
    points = bloodlines.price_of_a_test(player.content, animal.species)
    plan = player.attempt(bloodlines.plan_gene_test, animal.id)
    label = _("Test {name} (research points: {points})")
    return GeneTest(
        player.action(reverse("reveal_genes", args=[animal.id]), plan, cost=Cost(0, points)),
        label.format(name=animal.name, points=figure(points)),
    )


def page_url(animal: AnimalState) -> str:
    return reverse("bloodline", args=[animal.id])
