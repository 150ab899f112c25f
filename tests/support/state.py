"""All of the game's stored state, in a form that two runs can be compared by."""

from contextlib import contextmanager

from django.apps import apps
from django.db import models, transaction

from apps.accounts.models import User
from apps.content.models import Release
from apps.notifications.models import Notification
from apps.operators.models import LogbookEntry
from apps.trade.models import Lot
from apps.zoo.models import JournalEntry, Zoo

# Columns that honestly differ between two runs, beside dates. New models need no listing.
INCIDENTAL = {
    "accounts.User": {"password"},
    # It repeats the ids of items and of an animal, whose own rows are compared.
    "expeditions.Expedition": {"spoils"},
    "world.World": {"lease_holder", "tick_ms", "phase_ms", "phase_starts_ms"},
}


def stored_state():
    """Rows by model. An id becomes its row's rank: sequences are not rolled back."""
    tables = {
        model: list(model._default_manager.order_by(*_order(model)).values(*_columns(model)))
        for model in apps.get_models()
        if model.__module__.startswith("apps.")
        and not hasattr(model, "spec")
        and model not in (Release, LogbookEntry)
    }
    ranks = {
        model: {row[model._meta.pk.attname]: rank for rank, row in enumerate(rows)}
        for model, rows in tables.items()
    }
    for model, rows in tables.items():
        for field in model._meta.concrete_fields:
            if rank := ranks.get(field.related_model or (model if field.primary_key else None)):
                for row in rows:
                    row[field.attname] = rank.get(row[field.attname])
    for row in (*tables[JournalEntry], *tables[Notification]):
        if "lot" in row["params"]:
            row["params"]["lot"] = ranks[Lot].get(row["params"]["lot"])
    return {model._meta.label: rows for model, rows in tables.items()}


@contextmanager
def undone():
    """Play something out, then put the database back, to try it another way."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def state_after(play):
    with undone():
        play()
        return stored_state()


def _order(model):
    """Each zoo's rows in their own order: which zoo's are numbered first depends on batches."""
    fields = model._meta.concrete_fields
    owners = [
        each.attname for each in fields if each.related_model in (Zoo, User) and not each.null
    ]
    return [*owners[:1], *(each.name for each in fields if each.name == "serial"), "pk"]


def _columns(model):
    return [
        field.attname
        for field in model._meta.concrete_fields
        if not isinstance(field, models.DateTimeField)
        and field.name not in INCIDENTAL.get(model._meta.label, ())
    ]


def stored_rows():
    game = (model for model in apps.get_models() if model.__module__.startswith("apps."))
    live = (model for model in game if not hasattr(model, "spec"))
    return {model: list(model.objects.order_by("pk").values()) for model in live}
