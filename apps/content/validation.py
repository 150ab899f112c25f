"""Checking a whole catalogue before it goes live."""

from collections.abc import Iterator
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_noop

from apps.content import registry
from apps.content.columns import Lookup, Reference
from apps.content.dates import between_periods
from apps.content.models import ContentRow
from apps.content.rows_field import RowsField
from apps.content.rules.catalogue import Catalogue, Spec, build
from apps.content.rules.packs import Row, Tables
from apps.content.rules.periods import Period
from apps.content.rules.problems import Problem

_ALREADY_TRANSLATED = "{text}"


def problems_in(tables: Tables) -> list[Problem]:
    """Each stage may assume that the ones before it found nothing."""
    content = Catalogue(tables)
    return (
        list(_field_problems(tables))
        or list(_row_problems(content))
        or _problems_between_tables(content)
        or _problems_between_periods(tables)
    )


def problems_of_row(model: type[ContentRow], row: Row, lookup: Lookup) -> list[Problem]:
    """What can be told from one row and the keys that it may refer to."""
    return [
        Problem(model.spec.table, row["key"], field, _ALREADY_TRANSLATED, {"text": text})
        for field, text in _faults(model, row, lookup)
    ] or list(_spec_problems(build(model.spec, row)))


def describe(problem: Problem) -> str:
    """The problem in the reader's language, after its table, row and field."""
    table, field = problem.table, problem.field
    if model := registry.content_models().get(table):
        titles = {each.name: str(each.verbose_name) for each in model.pack_fields()}
        table, field = str(capfirst(model._meta.verbose_name)), titles.get(field, field)
    return gettext("{table} “{key}”, {field}: {fault}").format(
        table=table,
        key=problem.key,
        field=field,
        fault=sentence_of(problem),
    )


def sentence_of(problem: Problem) -> str:
    return gettext(problem.message).format(**problem.params)


def _problems_between_tables(content: Catalogue) -> list[Problem]:
    return [problem for check in registry.checks for problem in check(content)]


def _problems_between_periods(tables: Tables) -> list[Problem]:
    """What the game needs, it needs on every day."""
    return _problems_between_tables(between_periods(tables)) if Period.table in tables else []


def _field_problems(tables: Tables) -> Iterator[Problem]:
    known = registry.content_models()
    keys = {name: {row["key"]: "" for row in tables.get(name, [])} for name in known}
    for name in sorted(tables.keys() - known.keys()):
        yield Problem(name, "", "key", gettext_noop("There is no such table."))
    for name, model in known.items():
        for key in model.spec.fixed_keys:
            if key not in keys[name]:
                yield Problem(name, key, "key", gettext_noop("The game needs this row."))
        for row in tables.get(name, []):
            for field, text in _faults(model, row, keys.__getitem__):
                yield Problem(name, row["key"], field, _ALREADY_TRANSLATED, {"text": text})


def _faults(model: type[ContentRow], row: Row, lookup: Lookup) -> Iterator[tuple[str, str]]:
    fields = model.pack_fields()
    for name in sorted(row.keys() - {field.name for field in fields}):
        yield name, gettext("There is no such column.")
    for field in fields:
        if field.name in row:
            yield from ((field.name, text) for text in _value_faults(field, row, lookup))
        elif not field.has_default():
            yield field.name, gettext("This column is missing.")


def _value_faults(field: "models.Field[Any, Any]", row: Row, lookup: Lookup) -> list[str]:
    value = row[field.name]
    if isinstance(field, RowsField):
        if not value and not field.blank:
            return [str(field.error_messages["blank"])]
        return [fault.sentence for fault in field.faults(value, lookup)]
    if isinstance(field, models.ForeignKey):
        if value is None and field.null:
            return []
        column = Reference("", "", cast(type[ContentRow], field.related_model).spec.table)
        return [fault] if (fault := column.fault(value, lookup)) else []
    mistyped = [gettext("“{value}” is not of the right type.").format(value=value)]
    try:
        cleaned = field.clean(value, None)
    except ValidationError as error:
        return error.messages
    except OverflowError:
        return mistyped
    # To Python, True equals 1.
    same = cleaned == value and isinstance(cleaned, bool) == isinstance(value, bool)
    return [] if same else mistyped


def _row_problems(content: Catalogue) -> Iterator[Problem]:
    for model in registry.content_models().values():
        for row in content.table(model.spec).values():
            yield from _spec_problems(row)


def _spec_problems(row: Spec) -> Iterator[Problem]:
    if row.fixed_keys and row.key not in row.fixed_keys:
        yield Problem(row.table, row.key, "key", gettext_noop("The game has no use for this row."))
    elif row.fixed_keys and row.retired:
        yield Problem(row.table, row.key, "retired", gettext_noop("The game needs this row."))
    for field, message in row.faults():
        yield Problem(row.table, row.key, field, message)
