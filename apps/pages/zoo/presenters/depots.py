"""While an animal is being placed, a truck depot takes it to auction."""

from dataclasses import dataclass

from django.urls import reverse

from apps.pages.drawing.figures import Figure
from apps.pages.zoo.presenters.scene import Scene
from apps.pages.zoo.selection import Selection
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import BuildingState


@dataclass(frozen=True)
class Depots:
    url: str
    figures: list[Figure]


def depots(scene: Scene, chosen: Selection) -> Depots | None:
    if not (chosen.animal and chosen.move):
        return None
    figures = [
        each
        for each in scene.picture.figures
        if isinstance(each.subject, BuildingState) and each.subject.kind == Kind.TRUCK
    ]
    return Depots(reverse("listing", args=[chosen.animal]), figures)
