"""What skills and statuses do, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.equipment.rules.content import Stat, Status
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.fighters import Fighter
from apps.game.wording import figure, local, percent


def side_effects(content: Catalogue, skill: Skill, user: Fighter) -> Iterator[str]:
    """All but its damage, which depends on the target."""
    if skill.hits_all:
        yield _("Hits every enemy.")
    if skill.healing:
        healed = round_up(user.stats[Stat.WISDOM] * skill.healing)
        yield _("Heals {count} HP.").format(count=figure(healed))
    if skill.status:
        status = local(content.get(Status, skill.status).name)
        yield _("{status}: {odds}.").format(status=status, odds=percent(skill.status_chance / 100))


def status_effects(status: Status) -> Iterator[str]:
    if status.damage_share:
        yield _("Loses {share} of full health a turn.").format(share=percent(status.damage_share))
    if status.skip_chance:
        yield _("Loses {share} of turns.").format(share=percent(status.skip_chance))
    if status.power_factor < 1:
        yield _("Deals {share} less damage.").format(share=percent(1 - status.power_factor))
