"""Gives each animal an identity, and a copy of the ancestors that are still on record.

Each zoo's studbook opens with the species that it holds.
"""

import hashlib
import secrets
from typing import Any

from django.db import migrations
from django.db.models import Min

_BATCH = 300
_GENERATIONS = 3
_GONE = "sold", "released", "dead"


def fill_in(apps: Any, schema_editor: Any) -> None:
    animals = apps.get_model("zoo", "Animal").objects.using(schema_editor.connection.alias)
    rows = animals.only("name", "first_parent", "second_parent").order_by("pk")
    # Saves carry tags to other worlds, whose animals have the same ids.
    salt = secrets.token_hex()

    def tag_of(pk: int) -> str:
        return hashlib.sha256(f"{salt}{pk}".encode()).hexdigest()[:12]

    last = 0
    while batch := list(rows.filter(pk__gt=last)[:_BATCH]):
        for animal in batch:
            animal.tag, animal.pedigree = tag_of(animal.pk), {}
        reached = [(animal, "", animal) for animal in batch]
        for _ in range(_GENERATIONS):
            steps = [
                (animal, path + side, parent)
                for animal, path, child in reached
                for side, parent in (("a", child.first_parent_id), ("b", child.second_parent_id))
                if parent
            ]
            parents = rows.in_bulk({parent for _, _, parent in steps})
            reached = [(animal, path, parents[parent]) for animal, path, parent in steps]
            for animal, path, ancestor in reached:
                animal.pedigree[path] = [tag_of(ancestor.pk), ancestor.name, "common", 3, 0]
        animals.bulk_update(batch, ["tag", "pedigree"])
        last = batch[-1].pk


def open_studbooks(apps: Any, schema_editor: Any) -> None:
    alias, entry = schema_editor.connection.alias, apps.get_model("zoo", "StudbookEntry")
    living = apps.get_model("zoo", "Animal").objects.using(alias).exclude(state__in=_GONE)
    zoo_ids = list(apps.get_model("zoo", "Zoo").objects.using(alias).values_list("pk", flat=True))
    plain = {"coat": "common", "best_stars": 3, "births": 0}
    for start in range(0, len(zoo_ids), _BATCH):
        herds = living.filter(zoo__in=zoo_ids[start : start + _BATCH]).values_list("zoo", "species")
        entry.objects.using(alias).bulk_create(
            entry(zoo_id=zoo_id, species=species, best_name=name, **plain)
            for zoo_id, species, name in herds.annotate(Min("name")).order_by("zoo", "species")
        )


def close_studbooks(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("zoo", "StudbookEntry").objects
    entries.using(schema_editor.connection.alias).all().delete()


class Migration(migrations.Migration):
    dependencies = [("zoo", "0008_bloodlines")]

    operations = [
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.RunPython(open_studbooks, close_studbooks),
    ]
