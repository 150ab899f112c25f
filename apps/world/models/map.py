"""What the map looks like, and what its sky does."""

from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number, Reference
from apps.content.models import NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.sprites.models import Sprite
from apps.world.models.content import COLDEST, HOTTEST, Biome
from apps.world.rules import content as rules


class Climate(NamedRow):
    spec = rules.Climate

    temperature = fields.whole(
        _("typical temperature"), _("°C. Each place takes the nearest climate."), COLDEST, HOTTEST
    )
    lowland = fields.reference(Biome, _("lowland"))
    water = fields.reference(Biome, _("water"))
    highland = fields.reference(Biome, _("highland"))

    class Meta(NamedRow.Meta):
        verbose_name = _("climate")
        verbose_name_plural = _("climates")


class MapTuning(TuningRow):
    spec = rules.MapTuning

    first_step_points = fields.coins(_("first enlargement"), _("Research points."))
    step_price_factor = fields.number(
        _("price factor"), _("Each enlargement costs this many times the last."), 1, 10
    )
    step_area = fields.number(_("area of a step"), _("1 adds as much as the first view."), 0.1, 3)
    most_steps = fields.whole(_("enlargements"), _("How many a zoo can buy."), 1, 12)
    halo_visitors = fields.whole(
        _("halo"), _("Visitors admitted in a season, past which a zoo glows."), 1, 10**9
    )
    graveyard_level = fields.whole(
        _("graveyard's trail"), _("Enlargements after which it can be found."), most=12
    )
    graveyard_coins = fields.coins(_("graveyard's treasure"), _("Dollawrs, once for a zoo."))
    graveyard_points = fields.coins(_("graveyard's lore"), _("Research points, once for a zoo."))
    zoo_sprite = fields.reference(Sprite, _("sprite of a zoo"))
    graveyard_sprite = fields.reference(Sprite, _("sprite of the graveyard"))
    herds = RowsField(
        _("wild herds"),
        columns=[
            Reference("sprite", _("sprite"), table="sprites"),
            Number("weight", _("weight"), 0, 1000),
        ],
        distinct="sprite",
        blank=True,
        help_text=_("What crosses the map in a season of migration. A higher weight shows more."),
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("map settings")
        verbose_name_plural = _("map settings")
