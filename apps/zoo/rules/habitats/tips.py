"""What would help an animal, or a habitat, the most."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats import welfare
from apps.zoo.rules.habitats.content import DecorationKind, HabitatTuning, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked
from apps.zoo.rules.habitats.layout import Exhibit, Layout, Resident
from apps.zoo.rules.state import AnimalState, Estate

# Less would not change the score that the player reads.
_LEAST_POINTS = 1


class Help(Message):
    OTHER_BIOME = gettext_noop("{species}: it would do better on another biome ({biome}).")
    OTHER_TEMPERATURE = gettext_noop("{species}: it would do better at {degrees} °C.")
    MORE_ROOM = gettext_noop("The habitat is crowded. Cells lacking: {cells}.")
    LARGER_GROUP = gettext_noop("{species}: it wants a group of at least {size}.")
    SMALLER_GROUP = gettext_noop("{species}: it wants a group of at most {size}.")
    ENRICHMENT = gettext_noop("{species}: it would enjoy some enrichment ({decoration}).")
    PREDATOR_INSIDE = gettext_noop("{species}: it shares its habitat with a predator ({other}).")
    PREDATOR_NEXT_DOOR = gettext_noop("{species}: a predator lives next door ({other}).")
    STRANGERS = gettext_noop("{species}: it would rather not share with this species ({other}).")
    COMPANION = gettext_noop("{species}: it would like a companion ({other}).")


@dataclass(frozen=True)
class Tip:
    """`points` is the welfare that one part lacks, which `help` is the next step towards."""

    help: Help
    params: Mapping[str, Any]
    part: str
    points: float


def tips_for(estate: Estate, content: Catalogue, layout: Layout, animal: AnimalState) -> list[Tip]:
    """For a placed animal, the most useful first. Empty if it lacks nothing."""
    resident, weights = layout.residents[animal.serial], content.one(HabitatTuning).weights
    lacking = {
        part: welfare.TOP_WELFARE * (1 - value) * weight / sum(weights)
        for part, value, weight in zip(welfare.Parts._fields, resident.parts, weights, strict=True)
    }
    tips = [
        Tip(help, {"species": animal.species, **params}, part, lacking[part])
        for part, help, params in _remedies(estate, content, animal, resident)
        if lacking[part] >= _LEAST_POINTS
    ]
    return sorted(tips, key=lambda tip: -tip.points)


def best_tip_for(estate: Estate, content: Catalogue, layout: Layout, home: Exhibit) -> Tip | None:
    """Its `points` are the mean over the habitat's animals, each weighed by its appeal."""
    appeals = [layout.residents[animal.serial].appeal for animal in home.animals]
    found: dict[tuple[Help, object], Tip] = {}
    for animal, appeal in zip(home.animals, appeals, strict=True):
        for tip in tips_for(estate, content, layout, animal):
            # Room and enrichment serve every species that wants them.
            shared = tip.params.get("decoration") or tip.params.get("cells")
            key = tip.help, shared or animal.species
            earlier = found.get(key, replace(tip, points=0))
            found[key] = replace(
                earlier, points=earlier.points + tip.points * appeal / sum(appeals)
            )
    return max(found.values(), key=lambda tip: tip.points, default=None)


def _remedies(
    estate: Estate, content: Catalogue, animal: AnimalState, resident: Resident
) -> Iterator[tuple[str, Help, dict[str, Any]]]:
    """One for each part, where there is one."""
    species, needs = content.get(Species, animal.species), needs_of(content, animal.species)
    home, comfort = resident.exhibit.conditions, comfort_of(estate, content, animal)
    best = max(species.habitats, key=lambda each: (each.survival, each.breeding), default=None)
    if best and comfort.survival < best.survival * max(comfort.warmth, 1e-9):
        yield "ground", Help.OTHER_BIOME, {"biome": best.biome}
    elif comfort.warmth < 1:
        yield "ground", Help.OTHER_TEMPERATURE, {"degrees": species.ideal_temperature}

    yield "room", Help.MORE_ROOM, {"cells": round_up(home.room_wanted - home.room)}

    if home.herds[species.key] < needs.smallest_group:
        yield "group", Help.LARGER_GROUP, {"size": needs.smallest_group}
    else:
        yield "group", Help.SMALLER_GROUP, {"size": needs.largest_group}

    missing = [content.get(DecorationKind, key) for key in sorted(needs.liked - home.enrichment)]
    biome = resident.exhibit.habitat.biome
    if possible := [kind for kind in missing if biome in kind.biomes and not kind.retired]:
        kind = min(possible, key=lambda each: (not is_unlocked(estate, each), each.price))
        yield "enrichment", Help.ENRICHMENT, {"decoration": kind.key}

    others = (
        (Help.PREDATOR_INSIDE, home.predators - {species.key}),
        (Help.STRANGERS, welfare.strangers_to(needs, home)),
        (Help.PREDATOR_NEXT_DOOR, welfare.feared_next_door(content, species.key, home)),
        (Help.COMPANION, needs.friends),
    )
    for help, keys in others:
        if keys:
            other = min(keys, key=lambda key: (content.get(Species, key).level, key))
            yield "neighbours", help, {"other": other}
            break
