"""What every screen of the ranger's shows: level, stamina and the expedition under way."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.equipment.queries import kit_of
from apps.equipment.rules import ranger
from apps.equipment.rules.avatars import avatar_sprite
from apps.equipment.rules.content import RangerTuning
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.parts import Meter, out_of
from apps.wording.formats import real_time


@dataclass(frozen=True)
class Camp:
    kit: ranger.Kit
    portrait: art.Portrait
    experience: Meter
    stamina: Meter
    rest_ticks: int


def camp_of(player: PageContext) -> Camp:
    content, kit = player.content, kit_of(player.zoo.pk)
    return Camp(
        kit,
        art.portrait(content, avatar_sprite(content, player.zoo.avatar)),
        _experience(player, kit.ranger),
        _stamina(player, kit.ranger),
        max(0, kit.ranger.resting_until - player.estate.zoo.clock),
    )


def _experience(player: PageContext, state: ranger.RangerState) -> Meter:
    label = _("Level {level}").format(level=state.level)
    needed = ranger.experience_needed(player.content, state.level)
    if needed is None:
        return Meter(label, 1, _("Top level"), tone="experience")
    points = _("{points} XP").format(points=out_of(state.experience, needed))
    return Meter(label, state.experience / needed, points, tone="experience")


def _stamina(player: PageContext, state: ranger.RangerState) -> Meter:
    content, clock = player.content, player.estate.zoo.clock
    left, most = ranger.stamina(state, content, clock), content.one(RangerTuning).most_stamina
    words = _("Each expedition takes some. It returns with time.")
    if left < most and player.estate.zoo.on_holiday:
        words = _("None returns during a holiday.")
    elif left < most:
        words = _("One more in {soon}, full in {later}.").format(
            soon=real_time(ranger.ticks_until_stamina(state, content, clock, left + 1)),
            later=real_time(ranger.ticks_until_stamina(state, content, clock, most)),
        )
    return Meter(_("Stamina"), left / most, out_of(left, most), words, "poor")
