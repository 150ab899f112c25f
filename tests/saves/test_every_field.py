"""Whoever adds a column to a saved table must save it, or say in `not_copied` why not."""

from apps.lifecycle.answers import LeaveOut
from apps.lifecycle.registry import registered
from apps.lifecycle.save_parts import Part
from apps.saves.format import Save
from tests.support.saves import exported


def test_every_column_of_a_saved_table_is_copied_or_explained():
    parts = {part.__name__: part.model_fields for part in Part.__subclasses__()}
    saved = {each for each in registered().values() if not isinstance(each.exporting, LeaveOut)}

    assert saved
    for each in saved:
        not_copied = {
            field.name
            for table in each.tables
            for field in table._meta.concrete_fields
            if field.name not in ("id", "zoo", *parts.get(f"Saved{table.__name__}", ()))
        }
        assert not_copied == set(" ".join(each.not_copied).split()), type(each)


def test_every_section_of_the_format_is_written_in_its_order(zoo):
    assert list(exported("owner"))[1:] == list(Save.model_fields)
