"""What skills and statuses do, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Status
from apps.expeditions.rules import damage, forecasts
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.wording import chance
from apps.wording.formats import figure, local, percent


def side_effects(content: Catalogue, skill: Skill | None, user: Fighter) -> Iterator[str]:
    """All but its damage, which depends on the target. With no skill, of a plain attack."""
    if skill and skill.hits_all:
        yield _("Hits every enemy.")
    if skill and skill.healing:
        yield _("Heals up to {count} HP.").format(count=figure(damage.healing_of(skill, user)))
    for key, odds in forecasts.status_chances(user, skill).items():
        status = local(content.get(Status, key).name)
        yield _("{status}: {odds} of hits.").format(status=status, odds=chance(odds))


def status_effects(status: Status) -> Iterator[str]:
    if status.damage_share:
        yield _("Loses {share} of full health a turn.").format(share=percent(status.damage_share))
    if status.skip_chance:
        yield _("Loses {share} of turns.").format(share=percent(status.skip_chance))
    if status.power_factor < 1:
        yield _("Deals {share} less damage.").format(share=percent(1 - status.power_factor))
