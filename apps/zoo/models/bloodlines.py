"""Coats, which are content, and the records of what each zoo has had and bred."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Colour, Reference
from apps.content.models import NamedRow
from apps.content.rows_field import RowsField
from apps.genetics.rules import content as rules
from apps.zoo.models.content import Species
from apps.zoo.models.state import Zoo


class Coat(NamedRow):
    spec = rules.Coat

    species = fields.optional_reference(
        Species, _("species"), _("Leave it empty for a general coat, which every species gets.")
    )
    left_out = RowsField(
        _("species left out"),
        columns=[Reference("species", _("species"), table="species")],
        distinct="species",
        blank=True,
        help_text=_("For a general coat: those that already look like it."),
    )
    rank = fields.whole(
        _("rank"), _("Of two alleles, the lower rank shows. The common coat is 0."), 1, 1000
    )
    weight = fields.number(_("weight"), _("How often regions and mutations draw it."), default=1)
    appeal = fields.number(_("appeal"), _("It multiplies the species' appeal."), 1, 10)
    price = fields.number(_("price"), _("It multiplies an auction's reference price."), 1, 100)
    dark = fields.colour(_("dark colour"), _("What the sprite's darkest boxes turn towards."))
    light = fields.colour(_("light colour"), _("What the sprite's lightest boxes turn towards."))
    tint = fields.share(
        _("tint"), _("1 repaints the sprite with those two colours. 0 leaves it."), default=1
    )
    eyes = fields.colour(_("eyes"), _("Where it would not show on the face, another is used."))
    eyes.default = rules.Coat.eyes
    swaps = RowsField(
        _("colours replaced"),
        columns=[Colour("colour", _("colour")), Colour("becomes", _("becomes"))],
        distinct="colour",
        blank=True,
        help_text=_("Colours of the sprite that are replaced outright, and not tinted."),
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("coat")
        verbose_name_plural = _("coats")
        ordering = ["species", "rank", "key"]


class StudbookEntry(models.Model):
    """A coat of a species that a zoo has had."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    species = models.CharField(max_length=100)
    coat = models.CharField(max_length=100)
    best_stars = models.SmallIntegerField()
    best_name = models.CharField(max_length=40)
    births = models.IntegerField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("zoo", "species", "coat", name="one_entry_a_coat")]

    def __str__(self) -> str:
        return f"{self.species} {self.coat}"


class FirstBirth(models.Model):
    """The world's first birth of a rare coat. Those of one tick each have a row."""

    species = models.CharField(max_length=100)
    coat = models.CharField(max_length=100)
    zoo = models.ForeignKey(Zoo, models.PROTECT, related_name="+", db_index=False)
    tenure = models.IntegerField()
    tick = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["species", "coat"])]

    def __str__(self) -> str:
        return f"{self.species} {self.coat}"
