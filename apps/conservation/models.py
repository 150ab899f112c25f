from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from apps.conservation.rules import content
from apps.content import fields
from apps.content.columns import Number, Reference, Whole
from apps.content.models import DescribedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.social.models import Club
from apps.sprites.models import Sprite
from apps.zoo.models import DecorationKind, Zoo
from apps.zoo.rules.content import TOP_LEVEL

_MOST = 10**6
_MOST_ROWS = 8
_MOST_PRIZES = 52


class WrittenProgramme(DescribedRow):
    spec = content.WrittenProgramme

    week = fields.whole(
        _("week"),
        _("Its number on the players' page. With 0, the next week that has no other, once."),
        default=0,
    )
    species = RowsField(
        _("species"),
        columns=[Reference("species", _("species"), table="species")],
        distinct="species",
        most=_MOST_ROWS,
        help_text=_("Mix low and high levels, so that every zoo can take part."),
    )
    decoration = fields.optional_reference(
        DecorationKind, _("decoration"), _("In place of the usual prize.")
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("written programme")
        verbose_name_plural = _("written programmes")


class ProgrammeTuning(TuningRow):
    spec = content.ProgrammeTuning

    bands = RowsField(
        _("bands of levels"),
        columns=[
            Whole("lowest", _("lowest level"), 1, TOP_LEVEL),
            Whole("highest", _("highest level"), 1, TOP_LEVEL),
        ],
        most=_MOST_ROWS,
        help_text=_("A week with no written programme draws one species from each."),
    )
    first_points = fields.whole(_("points for a release"), _("Of level 1, with three stars."), 1)
    level_factor = fields.number(_("factor for each level"), _("Multiplies the points."), 1, 10)
    star_factor = fields.number(_("factor for each star"), _("Multiplies the points."), 1, 10)
    inbreeding_loss = fields.number(
        _("loss for inbreeding"), _("Times the inbreeding: the share of points that is lost.")
    )
    personal_tiers = RowsField(
        _("personal tiers"),
        columns=[
            Whole("points", _("points"), 1, _MOST),
            Whole("prestige", _("prestige"), 1, _MOST),
        ],
        distinct="points",
        most=_MOST_ROWS,
        help_text=_("Each is paid at once. A zoo earns no points beyond the last."),
    )
    shared_tiers = RowsField(
        _("shared tiers"),
        columns=[
            Number("share", _("share of the goal"), 0.01, 1),
            Whole("prestige", _("prestige"), 1, _MOST),
        ],
        distinct="share",
        most=_MOST_ROWS,
        help_text=_("Paid at the end, to each zoo that reached a personal tier."),
    )
    player_goal = fields.whole(
        _("goal for each player"), _("Points. Zoos on holiday are not counted."), 1
    )
    bot_goal = fields.whole(_("goal for each bot"), _("Points."))
    bot_points = fields.whole(_("most for a bot"), _("Points after which it releases no more."))
    prizes = RowsField(
        _("prizes"),
        columns=[Reference("decoration", _("decoration"), table="decorations")],
        distinct="decoration",
        most=_MOST_PRIZES,
        blank=True,
        help_text=_("For the last shared tier. The weeks take them in turn."),
    )
    crate_sprite = fields.reference(Sprite, _("crate"), _("From which a released animal runs."))

    class Meta(TuningRow.Meta):
        verbose_name = _("programme settings")
        verbose_name_plural = _("programme settings")


class Programme(models.Model):
    """Only the tick writes it. Rules see it as a `ProgrammeState`."""

    id = models.PositiveIntegerField(_("week"), primary_key=True)
    ends_at = models.BigIntegerField(_("tick of closing"))
    written = models.CharField(_("written programme"), max_length=100, blank=True)
    species = models.JSONField(_("species"))
    personal = models.JSONField()
    shared = models.JSONField()
    decoration = models.CharField(max_length=100, blank=True)
    goal = models.BigIntegerField(_("goal"))
    reached = models.SmallIntegerField(_("shared tiers"))
    closed = models.BooleanField()

    class Meta:
        verbose_name = _("programme")
        verbose_name_plural = _("programmes")

    def __str__(self) -> str:
        return str(self.pk)


class Entry(models.Model):
    """The lock on its zoo guards it. It counts for one club all week: the first that it had."""

    programme = models.ForeignKey(Programme, models.CASCADE, related_name="entries")
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    # With no constraint, so that a club can close while one of its members releases.
    club = models.ForeignKey(
        Club, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )
    points = models.IntegerField()
    releases = models.IntegerField()
    last = models.JSONField()
    paid = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "programme", name="one_entry_a_programme")]
        indexes = [models.Index(fields=["programme"], condition=Q(paid=False), name="unpaid")]

    def __str__(self) -> str:
        return f"{self.programme_id}: {self.zoo}"
