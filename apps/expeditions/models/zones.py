from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number, Reference, Whole
from apps.content.models import ContentRow, DescribedRow, NamedRow
from apps.content.rows_field import RowsField
from apps.equipment.models import Status
from apps.equipment.things_field import ThingsField
from apps.expeditions.models.enemies import Enemy
from apps.expeditions.rules import content as rules
from apps.sprites.models import Sprite

_TOP_RANK = 20
_FROM_RANK = Whole("from_rank", _("from difficulty"), 1, _TOP_RANK)


class Difficulty(NamedRow):
    spec = rules.Difficulty

    rank = fields.whole(_("rank"), _("1 is the easiest."), 1, _TOP_RANK)
    weight = fields.whole(
        _("weight"), _("How often a new zone has it. Every other zone is of the easiest.")
    )
    advised_level = fields.whole(_("advised level"), _("Shown to players."), 1, 200)
    stamina = fields.whole(_("stamina"), _("Points that an expedition takes."), 1, 1000)
    fights = fields.whole(_("fights"), _("In one expedition."), 1, 10)
    most_enemies = fields.whole(_("most enemies"), _("In one fight."), 1, rules.MOST_ENEMIES)
    strength = fields.number(_("strength"), _("Multiplies enemies' stats, except energy."), 0.1)
    experience_factor = fields.number(_("experience"), _("Multiplier: 1 is no change."), 0, 10**4)
    coin_factor = fields.number(_("bounty"), _("Multiplier: 1 is no change."), 0, 10**6)

    class Meta(NamedRow.Meta):
        verbose_name = _("difficulty")
        verbose_name_plural = _("difficulties")
        ordering = ["rank"]


class HardZone(ContentRow):
    spec = rules.HardZone

    from_rank = fields.whole(
        _("from difficulty"), _("A rank. It holds until a higher row takes over."), 1, _TOP_RANK
    )
    heavy_chance = fields.share(
        _("chance of a heavy blow"),
        _("From 0 to 1: the odds that an enemy winds one up, after a round with none."),
    )
    heavy_power = fields.number(_("power of a heavy blow"), _("Times a plain attack."), 1)
    stagger = fields.reference(
        Status, _("stagger"), _("What an enemy suffers when its blow is guarded or broken.")
    )
    prize = fields.coins(_("prize"), _("Dollawrs for clearing the zone, on top of the bounty."))

    class Meta(ContentRow.Meta):
        verbose_name = _("hard zone")
        verbose_name_plural = _("hard zones")
        ordering = ["from_rank"]


class ZoneKind(DescribedRow):
    spec = rules.ZoneKind

    sprite = fields.reference(Sprite, _("sprite"))
    vendor_sprite = fields.reference(Sprite, _("portrait of the vendor"))
    biomes = RowsField(
        _("biomes"),
        columns=[Reference("biome", _("biome"), table="biomes")],
        distinct="biome",
        blank=True,
        help_text=_("Where on the map it is most often found."),
    )
    enemies = RowsField(
        _("enemies"),
        columns=[
            Reference("enemy", _("enemy"), table="enemies"),
            Whole("weight", _("weight"), 0, 10**6),
            _FROM_RANK,
        ],
        distinct="enemy",
        help_text=_("A higher weight is met more often."),
    )
    boss = fields.optional_reference(Enemy, _("boss"), _("It leads the last fight."))
    boss_from_rank = fields.whole(_("boss from difficulty"), _("A rank."), 1, _TOP_RANK)
    rescues = RowsField(
        _("rescues"),
        columns=[
            Reference("species", _("species"), table="species"),
            Number("chance", _("chance"), 0, 100),
            _FROM_RANK,
        ],
        distinct="species",
        blank=True,
        help_text=_(
            "Per cent, after the last fight. Unlocked species are tried from the highest level "
            "down, until one is rescued."
        ),
    )
    shop_pool = ThingsField(
        _("shop's pool"),
        distinct="id",
        blank=True,
        help_text=_("The vendor's stock is drawn from it."),
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("kind of zone")
        verbose_name_plural = _("kinds of zone")
