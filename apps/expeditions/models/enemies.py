from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number
from apps.content.models import DescribedRow, TuningRow
from apps.equipment.models import Element, Status, WeaponType
from apps.equipment.models.vocabulary import MOST_POINTS, Statted
from apps.equipment.things_field import ThingsField
from apps.expeditions.rules import content as rules
from apps.sprites.models import Sprite

_MAGICAL = _("It sets arcane against wisdom, not attack against defence.")


class Skill(DescribedRow):
    spec = rules.Skill

    ranger_level = fields.whole(
        _("ranger's level"),
        _("At which it is learnt. Empty: enemies only."),
        1,
        200,
        null=True,
        blank=True,
    )
    weapon_type = fields.optional_reference(
        WeaponType, _("weapon type"), _("That the ranger must hold. Empty: any.")
    )
    cost = fields.whole(_("cost"), _("EG."), most=MOST_POINTS)
    power = fields.number(_("power"), _("Times a plain attack. 0 deals no damage."))
    magical = models.BooleanField(_("magical"), default=False, help_text=_MAGICAL)
    hits_all = models.BooleanField(_("hits every enemy"), default=False)
    healing = fields.number(_("healing"), _("HP regained, times the user's wisdom."), default=0)
    element = fields.optional_reference(Element, _("element"), _("Of its damage."))
    status = fields.optional_reference(Status, _("status"))
    status_chance = fields.whole(_("chance of the status"), _("Per cent."), most=100, default=0)

    class Meta(DescribedRow.Meta):
        verbose_name = _("skill")
        verbose_name_plural = _("skills")


class Enemy(DescribedRow, Statted):
    spec = rules.Enemy

    sprite = fields.reference(Sprite, _("sprite"))
    magical = models.BooleanField(_("magical"), default=False, help_text=_MAGICAL)
    element = fields.optional_reference(
        Element, _("element"), _("It strikes with it, and resists it.")
    )
    weakness = fields.optional_reference(Element, _("weakness"))
    skill = fields.optional_reference(Skill, _("skill"))
    experience = fields.whole(_("experience"), _("Points, before the difficulty's factor."))
    coins = fields.whole(_("bounty"), _("Dollawrs, before the difficulty's factor."))
    drop_table = ThingsField(
        _("drop table"),
        columns=[Number("chance", _("chance"), 0, 100)],
        blank=True,
        help_text=_("Per cent. Each line rolls on its own, for each enemy beaten."),
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("enemy")
        verbose_name_plural = _("enemies")


class BattleTuning(TuningRow):
    spec = rules.BattleTuning

    damage_scale = fields.number(
        _("damage scale"), _("Damage is this × power × attack² / (attack + defence)."), 0.01
    )
    damage_spread = fields.number(_("luck"), _("0.1 makes damage vary by 10 % either way."), 0, 0.9)
    critical_chance = fields.share(_("critical chance"), _("From 0 to 1, before finesse."))
    critical_per_finesse = fields.share(
        _("critical chance from finesse"),
        _("Added between equals; up to twice this for the finer."),
    )
    critical_factor = fields.number(_("critical hit"), _("Multiplies damage."), 1, 10)
    dodge_chance = fields.number(
        _("dodge chance"), _("When speed equals the attacker's finesse; up to twice this."), 0, 0.45
    )
    weakness_factor = fields.number(_("weakness"), _("Multiplies damage."), 1, 10)
    own_element_factor = fields.share(_("an enemy's own element"), _("Multiplies damage."))
    most_resistance = fields.whole(_("highest resistance"), _("Per cent."), most=100)
    guard_factor = fields.share(_("guard"), _("Multiplies damage. A guard also stops statuses."))
    guard_energy = fields.share(_("energy from guarding"), _("From 0 to 1: a share of full EG."))
    flee_chance = fields.share(_("chance to flee"), _("At the same speed as the fastest enemy."))
    enemy_skill_chance = fields.share(_("enemies' skills"), _("From 0 to 1: the odds each round."))
    most_rounds = fields.whole(_("longest fight"), _("Rounds, after which both sides go."), 5, 500)
    auto_heal_below = fields.share(
        _("auto-resolve heals"), _("From 0 to 1: below this share of full health.")
    )
    breather = fields.share(_("breather"), _("The share of HP and EG regained between fights."))
    rest_ticks = fields.ticks(_("rest"), _("Ticks that a defeat costs."), 0)
    home_biome_odds = fields.number(
        _("weight of the biome"),
        _("How much likelier a kind of zone is on its own biome."),
        1,
        10**6,
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("battle settings")
        verbose_name_plural = _("battle settings")
