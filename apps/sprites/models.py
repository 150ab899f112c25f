from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content.columns import Colour, Number
from apps.content.models import ContentRow
from apps.content.rows_field import RowsField
from apps.sprites.rules import boxes as rules

_REACH = 4 * rules.CELL_UNITS


class Sprite(ContentRow):
    spec = rules.Sprite

    turns = models.BooleanField(
        _("turns"), default=False, help_text=_("Draw it in four directions, as for an animal.")
    )
    boxes = RowsField(
        _("boxes"),
        columns=[
            Number("x", "x", -_REACH, _REACH),
            Number("y", "y", -_REACH, _REACH),
            Number("z", "z", -_REACH, _REACH),
            Number("w", _("length"), 0.05, _REACH),
            Number("d", _("width"), 0.05, _REACH),
            Number("h", _("height"), 0.05, _REACH),
            Colour("colour", _("colour")),
        ],
        help_text=_(
            "A cell is 16 units wide. x, y and z place a box's lowest corner, from the middle of "
            "the footprint at ground level. An animal faces +x."
        ),
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("sprite")
        verbose_name_plural = _("sprites")
