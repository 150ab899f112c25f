"""Clubs' limits and the parts of their badges, as published."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop
from apps.sprites.rules.colours import perceived

# Of CIELAB's 100. A badge is often no taller than a line of text.
_LEAST_CONTRAST = 40


@dataclass(frozen=True, kw_only=True)
class ClubTuning(Tuning):
    table = "club_tuning"

    most_invitations: int
    invitation_ticks: int
    leader_absence_ticks: int
    posts_kept: int
    quiet_ticks: int


@dataclass(frozen=True, kw_only=True)
class Emblem(Spec):
    table = "emblems"

    name: Text
    outline: str


@dataclass(frozen=True, kw_only=True)
class BadgeColours(Spec):
    table = "badge_colours"

    name: Text
    shield: str
    emblem: str

    def faults(self) -> Iterator[tuple[str, str]]:
        contrast = abs(perceived(self.shield).lightness - perceived(self.emblem).lightness)
        if contrast < _LEAST_CONTRAST:
            yield "emblem", gettext_noop("Make it much lighter or much darker than the shield.")
