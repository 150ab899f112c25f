"""Whoever stores something new about a zoo must save it, or say here why not."""

from django.apps import apps

from apps.saves import format as saved
from tests.support.state import models_of_a_zoo

# By model: the part of a save whose fields it fills, and the columns saved in another shape.
SAVED = {
    "zoo.Zoo": (saved.SavedZoo, "food_market"),
    "zoo.Cell": (saved.SavedCell, ""),
    "zoo.Building": (saved.SavedBuilding, ""),
    "zoo.Animal": (saved.SavedAnimal, "first_parent second_parent first_zoo"),
    "zoo.Pair": (saved.SavedPair, ""),
    "cities.CityRelations": (None, "relations twins"),
    "cities.RunningCampaign": (None, "city campaign until"),
    "equipment.Ranger": (saved.SavedRanger, ""),
    "equipment.Item": (saved.SavedItem, ""),
    "equipment.Supply": (None, "consumable count"),
    "trade.NewbornReserve": (None, "species price"),
    "objectives.ClaimedObjective": (None, "key"),
}
FIELDS_LEFT_OUT = {
    "the receiving zoo keeps its own": {
        "zoo.Zoo": "owner site serial seed clock last_tick set_aside started_over_at season "
        "animals_received drawing drawing_before secret actions_since_pruning",
        "zoo.Animal": "serial",
    },
    "worked out again from the rest": {
        "zoo.Zoo": "due_at release attractiveness reproduction_score stay visitor_places "
        "gift_places research_rate research_level covered_zoos idle_trucks",
        "zoo.Cell": "building animal",
        "cities.CityRelations": "credited_visitors",
    },
    "already in the purse": {
        "zoo.Zoo": "unbooked_tickets unbooked_gifts unbooked_parking unbooked_research"
    },
    "the past": {
        "zoo.Zoo": "takings_total sales_total",
        "zoo.Animal": "death_cause",
        "equipment.Item": "created_at",
    },
}
MODELS_LEFT_OUT = {
    "only players have saves": "bots.Bot",
    "the past": "zoo.JournalEntry zoo.LedgerLine trade.Sale trade.Route stats.Attendance "
    "stats.TrendReading trade.PrunedTotals",
    "shared with other zoos: an import settles them": "trade.Lot trade.Bid trade.Delivery",
    "tied to a site, and short-lived": "trade.RarePurchase expeditions.Expedition shops.Stock "
    "shops.StockLine",
}


def test_every_table_of_a_zoo_is_saved_or_listed_as_left_out():
    assert set(models_of_a_zoo()) == {*SAVED, *" ".join(MODELS_LEFT_OUT.values()).split()}


def test_every_field_of_a_saved_table_is_saved_or_listed_as_left_out():
    for label, (part, reshaped) in SAVED.items():
        stored = {field.name for field in apps.get_model(label)._meta.concrete_fields}
        left_out = " ".join(by_model.get(label, "") for by_model in FIELDS_LEFT_OUT.values())
        listed = {*reshaped.split(), *left_out.split()}

        assert stored - {"id", "zoo"} - set(part.model_fields if part else ()) == listed, label
