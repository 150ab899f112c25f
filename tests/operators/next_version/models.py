from dataclasses import dataclass

from django.db import models

from apps.content.models import TuningRow
from apps.content.rules import packs
from apps.content.rules.catalogue import Tuning
from apps.zoo.models import Species


@dataclass(frozen=True, kw_only=True)
class Kites(Tuning):
    table = "kites"

    height: int


class KiteTuning(TuningRow):
    spec = Kites

    height = models.IntegerField()


def add_lifespans(tables):
    return tables | {"species": [row | {"lifespan": 12} for row in tables.get("species", [])]}


Species.add_to_class("lifespan", models.IntegerField())
packs.UPGRADES.append(add_lifespans)
