"""The button or link that goes under a warning, when the animal's own buttons cannot clear it."""

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.parts import Link
from apps.wording.formats import local
from apps.zoo.rules import feeding
from apps.zoo.rules.content import BuildingKind, Cause, Kind
from apps.zoo.rules.state import AnimalState
from apps.zoo.wording import needs_a_late_meal

_CLEARED_AT: dict[str, Kind] = {
    Cause.HUNGER: Kind.FOOD,
    Cause.RESEARCH: Kind.RESEARCH,
    Cause.NOT_VISITED: Kind.TICKET_OFFICE,
    Cause.BABY_UNSOLD: Kind.NURSERY,
}


def late_meal(player: PageContext) -> Action:
    meal = player.attempt(feeding.plan_late_meal)
    return player.action(reverse("feed"), meal, None if isinstance(meal, Refusal) else meal.price)


def meal_for(player: PageContext, animal: AnimalState, cause: str) -> Action | None:
    missed = cause == Cause.HUNGER and needs_a_late_meal(player.estate, player.content, animal)
    return late_meal(player) if missed else None


def links_for(player: PageContext, cause: str) -> list[Link]:
    links = []
    if kind := _CLEARED_AT.get(cause):
        name = local(player.content.get(BuildingKind, kind).name)
        links.append(Link(_("See: {building}").format(building=name), player.building_url(kind)))
    if cause == Cause.BABY_UNSOLD:
        links.append(Link(_("Change its reserve"), f"{reverse('my_lots')}#newborns"))
    return links
