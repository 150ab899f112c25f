from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import NamedRow, TuningRow
from apps.social.rules import club_content as rules


class ClubTuning(TuningRow):
    spec = rules.ClubTuning

    most_invitations = fields.whole(
        _("most invitations"),
        _("Unanswered, from one club or to one player. A club holds as many requests to join."),
        1,
        100,
    )
    invitation_ticks = fields.ticks(
        _("life of an invitation"), _("Ticks before an invitation or a request to join lapses.")
    )
    leader_absence_ticks = fields.ticks(
        _("leader's absence"), _("Ticks without its leader before a club passes to a member.")
    )
    posts_kept = fields.whole(
        _("posts on a board"), _("A new post pushes the oldest off a full board."), 1, 2000
    )
    quiet_ticks = fields.ticks(
        _("pause between notifications"),
        _("Ticks before a member is told again of a board, or of one player's invitation."),
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("club settings")
        verbose_name_plural = _("club settings")


class Emblem(NamedRow):
    spec = rules.Emblem

    outline = models.CharField(
        _("outline"),
        max_length=2000,
        validators=[
            RegexValidator(
                r"\A[Mm][MmLlHhVvCcSsQqTtAaZz0-9 ,.-]+\Z",
                _("Write the data of an SVG path, such as M4 20 12 4l8 16z."),
            )
        ],
        help_text=_("An SVG path in a square of side 24. Where shapes overlap, they make a hole."),
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("club emblem")
        verbose_name_plural = _("club emblems")


class BadgeColours(NamedRow):
    spec = rules.BadgeColours

    shield = fields.colour(_("shield's colour"), _("The background of a club's badge."))
    emblem = fields.colour(_("emblem's colour"), _("It must stand out on the shield."))

    class Meta(NamedRow.Meta):
        verbose_name = _("badge colours")
        verbose_name_plural = _("badge colours")
