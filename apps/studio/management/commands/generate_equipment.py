from collections.abc import Iterator
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils import translation
from django.utils.translation import gettext as _

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.equipment import models
from apps.equipment.operations import store_items
from apps.equipment.rules.content import Affix, Armour, Effect, Rarity, Stat, ThingType, Weapon
from apps.equipment.rules.items import ItemState, generate
from apps.expeditions.wording import roll_effect, roll_name, stat_name
from apps.game.management.arguments import row_id, whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.wording.formats import local

# What the JSON calls each stat.
STAT_KEYS: dict[str, str] = dict(
    zip(
        Stat,
        ("pvMax", "egMax", "attaque", "defense", "arcane", "sagesse", "vitesse", "finesse"),
        strict=True,
    )
)


class Command(GameCommand):
    help = "Roll instances of a published weapon or armour. Nothing is stored without --persist."

    def add_arguments(self, parser: CommandParser) -> None:
        types = [ThingType.WEAPON.value, ThingType.ARMOUR.value]
        languages = [code for code, _ in settings.LANGUAGES]
        parser.add_argument("--type", required=True, choices=types)
        parser.add_argument("--base-id", required=True, type=row_id)
        parser.add_argument("--persist", action="store_true")
        parser.add_argument("--count", type=whole_number(1, 10**6), default=1)
        parser.add_argument("--seed", type=int, help="default: random")
        parser.add_argument("--language", choices=languages, default="fr")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, count: int, seed: int | None, **options: Any) -> None:
        content, rng = live_content(), Random(seed)
        base = _base(content, options["type"], options["base_id"])
        items = [generate(content, base, rng) for _ in with_progress(range(count), "Rolling")]
        if options["persist"]:
            store_items(items)
        with translation.override(options["language"]):
            if options["json"]:
                ids = dict(models.Affix.objects.values_list("key", "pk"))
                self.print_json([_as_json(content, item, ids) for item in items])
            else:
                self.stdout.write("\n\n".join("\n".join(_lines(content, item)) for item in items))


def _base(content: Catalogue, base_type: str, base_id: int) -> Weapon | Armour:
    is_weapon = base_type == ThingType.WEAPON
    rows = (models.Weapon if is_weapon else models.Armour).objects.filter(published=True)
    keys = dict(rows.order_by("pk").values_list("pk", "key"))
    if base_id not in keys:
        known = ", ".join(f"{pk} ({key})" for pk, key in keys.items())
        raise CommandError(f"No published {base_type} has id {base_id}. There are: {known}.")
    return content.get(Weapon, keys[base_id]) if is_weapon else content.get(Armour, keys[base_id])


def _as_json(content: Catalogue, item: ItemState, affix_ids: dict[str, int]) -> dict[str, Any]:
    return ({"id": item.id} if item.id else {}) | {
        "name": local(item.name),
        "affixes": [
            {
                "affix_id": affix_ids[roll["affix"]],
                "value": roll["value"],
                "effectType": roll["effect"],
                "statKey": STAT_KEYS[roll["subject"] or ""]
                if roll["effect"] == Effect.STAT
                else None,
                "name": roll_name(content, roll),
            }
            for roll in item.rolls
        ],
        "statsSnapshot": {key: item.stats[stat] for stat, key in STAT_KEYS.items()},
        "price": item.price,
    }


def _lines(content: Catalogue, item: ItemState) -> Iterator[str]:
    rarity = local(content.get(Rarity, item.rarity).name)
    if item.id:
        yield _labelled("ID", item.id)
    yield _labelled(_("Name"), local(item.name))
    yield _labelled(_("Rarity"), _("{rarity} (inherited)").format(rarity=rarity))
    yield _("Affixes") + f" ({len(item.rolls)}) :"
    for roll in item.rolls:
        affix = content.get(Affix, roll["affix"])
        effect, pool = roll_effect(content, roll), f"{affix.min_value}–{affix.max_value}"
        yield f"  - {local(affix.name)} ({affix.placement}) : {effect}  [pool: {pool}]"
    yield "Stats snapshot :"
    yield "  " + "  ".join(f"{stat_name(stat)} {item.stats[stat]:+}" for stat in Stat)
    yield _labelled(_("Price"), f"{item.price} Dollawrs")


def _labelled(label: str, value: object) -> str:
    return f"{label:<12}: {value}"
