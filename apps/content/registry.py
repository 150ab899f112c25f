"""The models that designers edit, and the checks that span their tables."""

from collections.abc import Callable, Iterable
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING

from django.apps import apps

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem

if TYPE_CHECKING:
    from apps.content.models import ContentRow

Check = Callable[[Catalogue], Iterable[Problem]]

checks: list[Check] = []


def register_checks(*new: Check) -> None:
    checks.extend(check for check in new if check not in checks)


def content_models() -> dict[str, type["ContentRow"]]:
    """Each model that has a `spec`, by table name, after the models that it refers to."""
    refers_to = {
        model: [field.related_model for field in model._meta.fields if field.is_relation]
        for model in apps.get_models()
        if hasattr(model, "spec")
    }
    ordered = TopologicalSorter(refers_to).static_order()
    return {model.spec.table: model for model in ordered}  # type: ignore[union-attr, misc]
