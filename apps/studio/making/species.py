"""The rows of a new species: what the designer gave, and suggestions for the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import Any

from django.utils.text import slugify

from apps.content.operations import with_defaults
from apps.content.queries import Draft
from apps.content.rules.catalogue import Catalogue, build
from apps.content.rules.changes import RowId, by_id
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import Problem
from apps.content.transfer import checking
from apps.content.transfer.sheets import NOT_READY
from apps.core.rules.text import Text
from apps.genetics.rules.content import Coat
from apps.sprites.models import Sprite
from apps.sprites.rules.boxes import Box
from apps.studio.making.sprites import sprite_row
from apps.studio.models import ScheduledRelease
from apps.studio.rules.coat_suggestions import SuggestedCoats, suggest_coats
from apps.studio.rules.curves import far_from_the_curve
from apps.studio.rules.suggestions import Peers, Sketch
from apps.trade.rules.content import LabOffer
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import SpeciesNeeds

# Leaves room for the keys of its coats and offers, which hold it.
_LONGEST_STEM = 30


@dataclass(frozen=True)
class Art:
    """With no `sprite`, the boxes make a new one."""

    boxes: Sequence[Box]
    sprite: Sprite | None


class NewSpecies:
    """`chosen` replaces suggestions, by column. `suggested` has them as they were."""

    def __init__(
        self, draft: Draft, name: Text, sketch: Sketch, art: Art, chosen: Mapping[str, Any]
    ) -> None:
        self._draft, self._art = draft, art
        self.content = Catalogue(draft.tables)
        self.peers = peers = Peers(self.content, sketch)
        numbers, needs, offers = peers.numbers(), peers.needs(), peers.offers()
        self.suggested = numbers | needs | (offers[0] if offers else {})

        def amended(row: Row) -> Row:
            return {column: chosen.get(column, value) for column, value in row.items()}

        self.key = self._free_key(Species.table, _stem(name))
        self.row: Row = amended(numbers) | {
            "key": self.key,
            "name_en": name.en,
            "name_fr": name.fr,
            "description_en": chosen.get("description_en", ""),
            "description_fr": chosen.get("description_fr", ""),
            "sprite": art.sprite.key if art.sprite else self._free_key(Sprite.spec.table, self.key),
        }
        self.needs = amended(needs)
        adults, babies = [amended(each) for each in offers[:1]], offers[1:]
        self.offers = [*adults, *(baby | {"lab": adults[0]["lab"]} for baby in babies)]
        self.coats = SuggestedCoats([], [], [])
        if art.boxes:
            self.coats = suggest_coats(self.content, art.boxes, peers.of_level)

    def warnings(self) -> list[Problem]:
        return list(far_from_the_curve(build(Species, self.row), self.peers.all))

    def remarks(self) -> list[Problem]:
        """Its warnings, after the numbers that contradict each other."""
        rows = build(Species, self.row), build(SpeciesNeeds, self._needs_row())
        faults = (Problem(row.table, row.key, *fault) for row in rows for fault in row.faults())
        return [*faults, *self.warnings()]

    def _needs_row(self) -> Row:
        return self.needs | {"key": self.key, "species": self.key}

    def tables(self) -> Tables:
        """Its own rows, and the general coats that must leave it out."""
        key, art = self.key, self._art

        def own(table: str, row: Row, *stem: str) -> Row:
            return row | {
                "key": self._free_key(table, "_".join(filter(None, stem))),
                "species": key,
            }

        def stored(coat: Coat) -> Row:
            return self._draft.rows[coat.table, coat.key].as_row()

        borrowed = [
            own(Coat.table, stored(coat) | {"swaps": []}, key, _stem(coat.name) or coat.key)
            for coat in self.coats.borrowed
        ]
        leaving_out = [
            row | {"left_out": [*row["left_out"], {"species": key}]}
            for row in map(stored, self.coats.left_out)
        ]
        offers = [
            own(LabOffer.table, offer, offer["lab"], key, "baby" if offer["baby"] else "")
            for offer in self.offers
        ]
        return with_defaults(
            {
                Sprite.spec.table: []
                if art.sprite
                else [sprite_row(self.row["sprite"], art.boxes)],
                Species.table: [self.row],
                SpeciesNeeds.table: [own(SpeciesNeeds.table, self.needs, key)],
                LabOffer.table: offers,
                Coat.table: [*borrowed, *leaving_out],
            }
        )

    def _free_key(self, table: str, stem: str) -> str:
        stem = stem or table
        keys = chain([stem], (f"{stem}_{number}" for number in count(2)))
        return next(key for key in keys if (table, key) not in self._taken)

    @cached_property
    def _taken(self) -> set[RowId]:
        return {*self._draft.rows, *ScheduledRelease.objects.waiting().rows()}

    def errors(self) -> list[Problem]:
        """What publishing would refuse because of it."""
        before = {row_id: row.as_draft_row() for row_id, row in self._draft.rows.items()}
        new = {row_id: row | {NOT_READY: False} for row_id, row in by_id(self.tables()).items()}
        problems = list(checking.new_row_problems(before, before | new, new))
        return problems or checking.new_problems_between_tables(before, before | new)


def _stem(name: Text) -> str:
    """A key starts with a letter, in ASCII."""
    return slugify(name.en).replace("-", "_").lstrip("0123456789_")[:_LONGEST_STEM]
