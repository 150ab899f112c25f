"""An independent check of the stored rows. It shares no code with the rules that wrote them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from django.db.models import Exists, F, OuterRef, Q, Sum

from apps.content.queries import live_content
from apps.core.reading import snapshot
from apps.core.rules.batches import batches_of
from apps.equipment.models import Item
from apps.equipment.rules.content import Armour, ThingType, Weapon
from apps.equipment.rules.items import ItemLocation
from apps.game.queries.audit_of_clubs import breaches_of_clubs
from apps.game.queries.audit_of_genes import breaches_of_genes
from apps.game.queries.audit_of_missions import breaches_of_missions
from apps.trade.models import Ad, Delivery, Lot
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.models.auctions import IS_LIVE
from apps.trade.rules.lots import Status
from apps.world.queries import the_world
from apps.zoo.models import Animal, Building, Cell, Decoration, LedgerLine, Pair, Zoo
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import Currency, Whereabouts

_ZOOS_AT_ONCE = 1000


def audit() -> list[str]:
    """One sentence for each breach."""
    with snapshot():
        ids = list(Zoo.objects.order_by("pk").values_list("pk", flat=True))
        batches = batches_of(_ZOOS_AT_ONCE, ids)
        return [
            *(breach for batch in batches for breach in (*_money(batch), *_cells(batch))),
            *_animals(),
            *breaches_of_genes(),
            *_pairs(),
            *_decorations(),
            *_lots(),
            *_ads(),
            *_escrow(),
            *_items(),
            *_clocks(),
            *breaches_of_clubs(),
            *breaches_of_missions(),
        ]


def _money(ids: Sequence[int]) -> Iterator[str]:
    lines = LedgerLine.objects.filter(zoo__in=ids).order_by().values_list("zoo", "currency")
    booked = {(zoo, currency): total for zoo, currency, total in lines.annotate(sum=Sum("amount"))}
    for zoo in Zoo.objects.filter(pk__in=ids):
        for currency, held, unbooked in (
            (
                Currency.COINS,
                zoo.coins,
                zoo.unbooked_tickets + zoo.unbooked_gifts + zoo.unbooked_parking,
            ),
            (Currency.RESEARCH, zoo.research, zoo.unbooked_research),
            (Currency.PRESTIGE, zoo.prestige, 0),
        ):
            if held != (expected := booked.get((zoo.pk, currency), 0) + unbooked):
                yield f"Zoo {zoo.pk} holds {held} {currency}, but its ledger gives {expected}."


def _cells(ids: Sequence[int]) -> Iterator[str]:
    standing: dict[tuple[int, int, int], set[str]] = defaultdict(set)
    for building in Building.objects.filter(zoo__in=ids):
        standing[building.zoo_id, building.x, building.y].add(f"building {building.pk}")
    for animal in Animal.objects.filter(zoo__in=ids, state=Whereabouts.PLACED):
        for dx, dy in product(range(animal.width), range(animal.depth)):
            at = animal.zoo_id, (animal.x or 0) + dx, (animal.y or 0) + dy
            standing[at].add(f"animal {animal.pk}")
    cells = Cell.objects.filter(zoo__in=ids).values_list("zoo", "x", "y", "building", "animal")
    for zoo, x, y, *marks in cells:
        marked = {
            f"{kind} {pk}" for kind, pk in zip(("building", "animal"), marks, strict=True) if pk
        }
        if marked != (there := standing.pop((zoo, x, y), set())):
            yield f"Zoo {zoo}, cell {x}_{y}: marked for {_list(marked)}, but holds {_list(there)}."
    for (zoo, x, y), there in standing.items():
        yield f"Zoo {zoo}: {_list(there)} stands on {x}_{y}, which is not one of its cells."


def _animals() -> Iterator[str]:
    on_its_way = Whereabouts.WON, Whereabouts.TRANSIT
    carried = Delivery.objects.filter(zoo=F("animal__zoo"), animal__state__in=on_its_way)
    on_a_lot = Lot.objects.filter(IS_LIVE, seller=F("animal__zoo")).values("animal")
    faults = {
        "is in transit, but on no truck": Q(state__in=on_its_way)
        & ~Q(pk__in=carried.values("animal")),
        "is on a truck, but not in transit to that zoo": Q(
            pk__in=Delivery.objects.exclude(pk__in=carried).values("animal")
        ),
        "is listed, but on no lot": Q(listed=True) & ~Q(pk__in=on_a_lot),
        "is dead with no cause": Q(state=Whereabouts.DEAD, death_cause=""),
        "is of an unknown species": ~Q(species__in=list(live_content().table(Species))),
    }
    for fault, condition in faults.items():
        for pk, zoo in Animal.objects.filter(condition).values_list("pk", "zoo"):
            yield f"Animal {pk} of zoo {zoo} {fault}."


def _pairs() -> Iterator[str]:
    sound = Q(first__zoo=F("zoo"), second__zoo=F("zoo"), first__species=F("second__species"))
    sound &= Q(first__state=Whereabouts.PLACED, second__state=Whereabouts.PLACED)
    for pk, zoo in Pair.objects.exclude(sound).values_list("pk", "zoo"):
        yield f"Pair {pk} of zoo {zoo} is not two placed animals of one species in that zoo."
    members = Counter(pk for pair in Pair.objects.values_list("first", "second") for pk in pair)
    yield from (f"Animal {pk} is in {count} pairs." for pk, count in members.items() if count > 1)


def _decorations() -> Iterator[str]:
    same_cell = {"zoo": OuterRef("zoo"), "x": OuterRef("x"), "y": OuterRef("y")}
    cell, others = Cell.objects.filter(**same_cell), Decoration.objects.exclude(pk=OuterRef("pk"))
    faults = {
        "is not on one of its cells": ~Q(Exists(cell)),
        "shares its cell": Q(Exists(cell.exclude(building=None, animal=None)))
        | Exists(others.filter(**same_cell)),
        "is of an unknown kind": ~Q(kind__in=list(live_content().table(DecorationKind))),
    }
    for fault, condition in faults.items():
        for pk, zoo in Decoration.objects.filter(condition).values_list("pk", "zoo"):
            yield f"Decoration {pk} of zoo {zoo} {fault}."


def _lots() -> Iterator[str]:
    held = Q(animal__zoo=F("seller"), animal__state=Whereabouts.FOR_SALE, animal__listed=True)
    for pk in Lot.objects.filter(IS_LIVE).exclude(held).values_list("pk", flat=True):
        yield f"Lot {pk} is live, but its animal is not listed in the seller's slot."
    for pk in Lot.objects.filter(status=Status.SOLD, sale=None).values_list("pk", flat=True):
        yield f"Lot {pk} is sold, but no sale is recorded."
    paid = LedgerLine.objects.filter(code__in=["LOT_PURCHASE", "LOT_SALE"])
    if gap := paid.aggregate(gap=Sum("amount"))["gap"]:
        yield f"Sellers of lots received {gap} more than buyers paid."


def _ads() -> Iterator[str]:
    unknown = Ad.objects.filter(HOLDS_ESCROW).exclude(
        species__in=list(live_content().table(Species))
    )
    for pk in unknown.values_list("pk", flat=True):
        yield f"Ad {pk} is open, but for an unknown species."
    paid = LedgerLine.objects.filter(code__in=["AD_PURCHASE", "AD_SALE"])
    if gap := paid.aggregate(gap=Sum("amount"))["gap"]:
        yield f"Those who filled ads received {gap} more than posters paid."


def _escrow() -> Iterator[str]:
    codes = ["ESCROW_HELD", "AD_HELD", "ESCROW_RELEASED"]
    lines = LedgerLine.objects.filter(code__in=codes).order_by()
    booked = dict(lines.values_list("zoo").annotate(sum=-Sum("amount")))
    in_bids = Lot.objects.exclude(leader=None).values_list("leader").annotate(Sum("escrow"))
    in_ads = Ad.objects.filter(HOLDS_ESCROW).values_list("zoo").annotate(Sum("price"))
    held = Counter(dict(in_bids)) + Counter(dict(in_ads))
    for zoo in sorted(booked.keys() | held.keys()):
        if (has := held.get(zoo, 0)) != (expected := booked.get(zoo, 0)):
            yield f"Zoo {zoo} has {has} in escrow, but its ledger gives {expected}."


def _items() -> Iterator[str]:
    content, in_shop = live_content(), Q(place=ItemLocation.SHOP)
    stocked = Q(stock_line__stock__zoo=F("zoo"))
    known = Q(base_type=ThingType.WEAPON, base__in=list(content.table(Weapon)))
    known |= Q(base_type=ThingType.ARMOUR, base__in=list(content.table(Armour)))
    faults = {
        "is in a shop, but not in its zoo's stock": Item.objects.filter(in_shop).exclude(stocked),
        "is owned, but still on sale": Item.objects.exclude(in_shop).exclude(stock_line=None),
        "is of an unknown base": Item.objects.exclude(known),
    }
    for fault, items in faults.items():
        yield from (f"Item {pk} {fault}." for pk in items.values_list("pk", flat=True))


def _clocks() -> Iterator[str]:
    world = the_world()
    latest = world.tick + bool(world.phase)
    ahead = Zoo.objects.filter(Q(last_tick__gt=latest) | Q(clock__gt=F("last_tick")))
    for pk in ahead.values_list("pk", flat=True):
        yield f"Zoo {pk} has had more ticks than the world."


def _list(things: set[str]) -> str:
    return " and ".join(sorted(things)) or "nothing"
