"""One zoo as plain JSON values."""

import json
from collections.abc import Iterator
from typing import Any

from apps.cities.models import RunningCampaign
from apps.cities.queries import relations_of
from apps.content.queries import live_content
from apps.core.reading import snapshot
from apps.equipment.queries import kit_of
from apps.objectives.models import ClaimedObjective
from apps.saves.format import (
    BORN_HERE,
    SavedAnimal,
    SavedBuilding,
    SavedCell,
    SavedCity,
    SavedItem,
    SavedPair,
    SavedRanger,
    SavedZoo,
)
from apps.saves.upgrades import VERSION_FIELD, current_version
from apps.trade.queries.lots import lots_led_by, newborn_reserves
from apps.world.models import Site
from apps.world.queries import current_tick
from apps.world.rules.calendar import date_at
from apps.zoo.queries import estate_of, zoo_with_site
from apps.zoo.rules import visitors
from apps.zoo.rules.state import Estate


def export_save(zoo_id: int) -> dict[str, Any]:
    """Of one moment, without a lock."""
    with snapshot():
        estate, kit, tick = estate_of(zoo_id), kit_of(zoo_id), current_tick()
        zoo, clock = zoo_with_site(zoo_id), estate.zoo.clock
        visitors.enter_season(estate.zoo, date_at(live_content(), tick).seasons_gone)
        numbers = {animal.id: number for number, animal in enumerate(estate.animals, start=1)}
        claimed = ClaimedObjective.objects.filter(zoo_id=zoo_id).order_by("pk")
        return {
            VERSION_FIELD: current_version(),
            "name": zoo.site.name,
            "zoo": SavedZoo.copied_from(estate.zoo, clock, avatar=zoo.avatar),
            "escrow": sum(lot.escrow for lot in lots_led_by(zoo_id)),
            "cells": [SavedCell.copied_from(cell) for cell in estate.cells.values()],
            "buildings": [SavedBuilding.copied_from(building) for building in estate.buildings],
            "animals": list(_animals(estate, numbers)),
            "pairs": [
                SavedPair.copied_from(
                    pair, clock, first=numbers[pair.first_id], second=numbers[pair.second_id]
                )
                for pair in estate.pairs
            ],
            "newborn_reserves": newborn_reserves(zoo_id),
            "cities": list(_cities(zoo_id, estate.zoo.food_market_id, tick)),
            "objectives": list(claimed.values_list("key", flat=True)),
            "ranger": SavedRanger.copied_from(kit.ranger, clock),
            "items": [SavedItem.copied_from(item) for item in kit.items],
            "supplies": {supply.consumable: supply.count for supply in kit.supplies},
        }


def save_as_text(save: dict[str, Any]) -> str:
    """In ASCII, which comes through any terminal's redirection whole."""
    return json.dumps(save, indent=1)


def _animals(estate: Estate, numbers: dict[int, int]) -> Iterator[dict[str, Any]]:
    """An origin holds zoos' serial numbers, so it is renamed after its first animal."""
    clock, origins = estate.zoo.clock, {estate.origin: BORN_HERE}
    for animal in estate.animals:
        number, parents = numbers[animal.id], (animal.first_parent_id, animal.second_parent_id)
        yield SavedAnimal.copied_from(
            animal,
            clock,
            number=number,
            origin=origins.setdefault(animal.origin, f"{animal.origin.split()[0]} {number}"),
            parents=[numbers[parent] for parent in parents if parent in numbers],
            dangers={
                cause: {"began": began - clock, "ends": ends - clock}
                for cause, (began, ends) in sorted(animal.dangers.items())
            },
            respites={
                cause: {"since": since - clock, "ticks_left": left}
                for cause, (since, left) in sorted(animal.respites.items())
            },
        )


def _cities(zoo_id: int, food_market_id: int | None, tick: int) -> Iterator[dict[str, Any]]:
    relations = relations_of([zoo_id])[zoo_id]
    running = RunningCampaign.objects.filter(zoo_id=zoo_id, until__gt=tick)
    campaigns = {each.city_id: each for each in running}
    known = {*map(int, relations.relations), *relations.twins, *campaigns}
    if food_market_id:
        known.add(food_market_id)
    for site in Site.objects.filter(pk__in=known).order_by("x", "y"):
        campaign = campaigns.get(site.pk)
        yield SavedCity.copied_from(
            site,
            relation=relations.relation_with(site.pk),
            twinned=site.pk in relations.twins,
            food_market=site.pk == food_market_id,
            campaign=campaign.campaign if campaign else None,
            campaign_ticks=campaign.until - tick if campaign else 0,
        )
