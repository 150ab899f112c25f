from django.conf import settings

from apps.content.queries import live_content
from apps.lifecycle.answers import IN_THE_SAVE, Delete, Elsewhere, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Import, Pruning, Sections, ZooChange
from apps.lifecycle.tables import ZooTables
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import (
    Animal,
    Building,
    Cell,
    Decoration,
    FirstBirth,
    JournalEntry,
    LedgerLine,
    Pair,
    StudbookEntry,
    Zoo,
)
from apps.zoo.models.records import DAYS_IN_DETAIL
from apps.zoo.operations.pruning import roll_up_ledgers, trim_journals
from apps.zoo.queries import LIVING
from apps.zoo.wording import tell

_BY_THE_RULES = Elsewhere("`rules.founding` clears and furnishes the estate.")
_BY_THE_TAKEOVER = Elsewhere("The takeover that follows clears the estate.")
_WITH_THE_ESTATE = Elsewhere("`saves.estates` copies the estate as a whole.")


class EstateTables(ZooTables):
    """Loaded into an `Estate`, which the store writes back: only rules may change them."""

    founding = starting_over = takeover = _BY_THE_RULES
    erasing = _BY_THE_TAKEOVER
    exporting = importing = _WITH_THE_ESTATE
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("The land bounds them.")


@register
class Zoos(ZooTables):
    tables = (Zoo,)
    owner = "pk"
    founding = starting_over = takeover = _BY_THE_RULES
    exporting = _WITH_THE_ESTATE
    pruning = expiring = Keep("A site always has its zoo.")
    not_copied = {
        "food_market": "Saved with its city.",
        "owner site serial seed clock last_tick set_aside started_over_at season animals_received "
        "drawing drawing_before secret actions_since_pruning": "The receiving zoo keeps its own.",
        "tenure": "It belongs to the site.",
        "due_at release attractiveness reproduction_score stay visitor_places gift_places surveyed "
        "lasting_attractiveness gift_factor research_rate research_level covered_zoos "
        "idle_trucks": "Worked out again.",
        "unbooked_tickets unbooked_gifts unbooked_parking unbooked_research": "In the purse.",
        "takings_total sales_total": "They are the past.",
    }

    def erasing(self, change: ZooChange) -> None:
        Zoo.objects.filter(pk=change.zoo_id).update(owner=None, avatar="")

    def importing(self, change: Import) -> None:
        """The avatar is no part of the estate."""
        Zoo.objects.filter(pk=change.zoo_id).update(avatar=change.save.zoo.avatar)

    def downloading(self, zoo: Zoo) -> Sections:
        return {"site": {"x": zoo.site.x, "y": zoo.site.y}}


@register
class Cells(EstateTables):
    tables = (Cell,)
    not_copied = {"building animal": "Worked out again from the rest."}


@register
class Buildings(EstateTables):
    tables = (Building,)


@register
class Decorations(EstateTables):
    tables = (Decoration,)


@register
class Pairs(EstateTables):
    tables = (Pair,)
    not_copied = {"speed": "Worked out again."}


@register
class Studbooks(EstateTables):
    tables = (StudbookEntry,)
    pruning = expiring = Keep("The species and their coats bound them.")


@register
class FirstBirths(ZooTables):
    tables = (FirstBirth,)
    founding = NoRows()
    starting_over = importing = Keep("A first stays a first.")
    erasing = takeover = Keep("It names the zoo only during the tenure that it records.")
    exporting = LeaveOut("It is this world's past.")
    pruning = expiring = Keep("The species and their coats bound them.")

    def downloading(self, zoo: Zoo) -> Sections:
        firsts = FirstBirth.objects.filter(zoo=zoo, tenure=zoo.tenure).order_by("pk")
        return {"first_births": list(firsts.values("species", "coat", "tick"))}


@register
class Animals(ZooTables):
    """Those that leave the estate keep their rows, for other zoos' sales and pedigrees."""

    tables = (Animal,)
    founding = starting_over = takeover = _BY_THE_RULES
    erasing = _BY_THE_TAKEOVER
    exporting = importing = _WITH_THE_ESTATE
    pruning = Elsewhere("`trade` knows which departed ones are still needed.")
    expiring = Keep("They are pruned.")
    not_copied = {
        "first_parent second_parent": "Saved as `parents`.",
        "first_zoo first_tenure": "Saved as `came_back` and `bred_elsewhere`.",
        "serial": "The receiving zoo numbers them.",
        "unmet": "It is news, which a save does not bring.",
        "death_cause": "Only the living are saved.",
    }

    def downloading(self, zoo: Zoo) -> Sections:
        gone = Animal.objects.filter(zoo=zoo).exclude(state__in=LIVING).order_by("serial")
        columns = "name", "species", "coat", "stars", "state", "death_cause"
        return {"former_animals": list(gone.values(*columns))}


@register
class Journals(ZooTables):
    tables = (JournalEntry,)
    founding = _BY_THE_RULES
    starting_over = takeover = importing = Keep("The site's story goes on.")
    erasing = Delete()
    exporting = LeaveOut("It is the past.")
    expiring = Keep("It is pruned.")

    def downloading(self, zoo: Zoo) -> Sections:
        content, entries = live_content(), JournalEntry.objects.filter(zoo=zoo).order_by("pk")
        return {
            "journal": [
                {"tick": entry.tick, "code": entry.code, "text": tell(entry, content)}
                for entry in entries
            ]
        }

    def pruning(self, pruning: Pruning) -> None:
        trim_journals(pruning.zoo_ids, settings.KEPT_LINES, _first_tick_in_detail(pruning))


@register
class Ledgers(ZooTables):
    tables = (LedgerLine,)
    founding = _BY_THE_RULES
    starting_over = takeover = erasing = importing = Keep("It balances other zoos' ledgers.")
    exporting = LeaveOut("It is the past.")
    downloading = Listed("ledger", "tick", "code", "params", "currency", "amount")
    expiring = Keep("It is pruned.")

    def pruning(self, pruning: Pruning) -> None:
        roll_up_ledgers(pruning.zoo_ids, settings.KEPT_LINES, _first_tick_in_detail(pruning))


def _first_tick_in_detail(pruning: Pruning) -> int:
    return pruning.tick - DAYS_IN_DETAIL * TICKS_A_DAY
