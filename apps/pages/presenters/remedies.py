"""The button or link that goes under a warning, when the animal's own buttons cannot clear it."""

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.game.remedies import needs_a_late_meal
from apps.game.wording import local
from apps.pages.presenters.parts import Link
from apps.pages.presenters.play import Action, Play
from apps.zoo.rules import feeding
from apps.zoo.rules.content import BuildingKind, Cause, Kind
from apps.zoo.rules.state import AnimalState

_CLEARED_AT: dict[str, Kind] = {
    Cause.HUNGER: Kind.FOOD,
    Cause.RESEARCH: Kind.RESEARCH,
    Cause.NOT_VISITED: Kind.TICKET_OFFICE,
    Cause.BABY_UNSOLD: Kind.NURSERY,
}


def late_meal(play: Play) -> Action:
    meal = play.attempt(feeding.plan_late_meal)
    return play.action(reverse("feed"), meal, None if isinstance(meal, Refusal) else meal.price)


def meal_for(play: Play, animal: AnimalState, cause: str) -> Action | None:
    missed = cause == Cause.HUNGER and needs_a_late_meal(play.estate, play.content, animal)
    return late_meal(play) if missed else None


def links_for(play: Play, cause: str) -> list[Link]:
    links = []
    if kind := _CLEARED_AT.get(cause):
        name = local(play.content.get(BuildingKind, kind).name)
        links.append(Link(_("See: {building}").format(building=name), play.building_url(kind)))
    if cause == Cause.BABY_UNSOLD:
        links.append(Link(_("Change its reserve"), f"{reverse('my_lots')}#newborns"))
    return links
