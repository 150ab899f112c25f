from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.content import fields
from apps.content.columns import Colour, Number
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.sprites.rules import avatars, theme
from apps.sprites.rules import boxes as rules
from apps.sprites.rules.boxes import MOST_BOXES, REACH


class Sprite(ContentRow):
    spec = rules.Sprite

    turns = models.BooleanField(
        _("turns"), default=False, help_text=_("Draw it in four directions, as for an animal.")
    )
    boxes = RowsField(
        _("boxes"),
        columns=[
            Number("x", "x", -REACH, REACH),
            Number("y", "y", -REACH, REACH),
            Number("z", "z", -REACH, REACH),
            Number("w", _("width"), 0.05, REACH),
            Number("d", _("depth"), 0.05, REACH),
            Number("h", _("height"), 0.05, REACH),
            Colour("colour", _("colour")),
        ],
        most=MOST_BOXES,
        help_text=_(
            "A cell is 16 units wide. x, y and z place a box's lowest corner, from the middle of "
            "the footprint at ground level. An animal faces +x."
        ),
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("sprite")
        verbose_name_plural = _("sprites")


class Avatar(NamedRow):
    spec = avatars.Avatar

    sprite = fields.reference(Sprite, _("sprite"), _("A whole figure, best one that turns."))

    class Meta(NamedRow.Meta):
        verbose_name = _("avatar")
        verbose_name_plural = _("avatars")


def _colour_or(
    default: str, name: StrOrPromise, help_text: StrOrPromise
) -> "models.CharField[str, str]":
    """A pack may leave it out."""
    field = fields.colour(name, help_text)
    field.default = default
    return field


class Theme(TuningRow):
    spec = theme.Theme

    bar = fields.colour(_("top bar"), _("Dark. Headings have it too."))
    button = fields.colour(_("buttons"), _("Under white text. Links are a darker shade of it."))
    highlight = fields.colour(_("highlight"), _("Bright: rewards, and whatever is selected."))
    card = fields.colour(_("cards"), _("Pale: most text is written on it."))
    inset = fields.colour(_("insets"), _("Pale: notes, chips and quiet buttons."))
    text = fields.colour(_("text"), _("Dark. Publishing checks that all text can be read."))
    hint = fields.colour(_("hints"), _("Secondary text."))
    sky = fields.colour(_("sky"), _("Behind every page, by day."))
    map_grey = _colour_or(
        theme.Theme.map_grey,
        _("map's grey"),
        _("The map's ground fades towards it. Roads have it."),
    )
    halo = _colour_or(
        theme.Theme.halo, _("halo"), _("Round a famous zoo on the map, and the player's own pin.")
    )
    roofs = _colour_or(
        theme.Theme.roofs,
        _("roofs"),
        _("Dark: cities' pins. On the map, it repaints a site's #546e7a boxes."),
    )
    windows = _colour_or(
        theme.Theme.windows,
        _("windows"),
        _("Bright. On the map, it repaints a site's #ffee58 boxes, lit at night."),
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("theme")
        verbose_name_plural = _("theme")
