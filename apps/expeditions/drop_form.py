"""An enemy's form: its drop table can be edited as rows, or as the JSON that is stored."""

import json
from contextlib import suppress
from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from apps.content.admin.forms import ContentForm, LinesField
from apps.content.registry import content_models
from apps.content.rows_field import RowsField, draft_lookup
from apps.content.rules.merging import merge_lines
from apps.equipment.rules.content import THING_SPECS
from apps.expeditions.models import Enemy


class _Mirror(LinesField):
    def has_changed(self, initial: Any, data: Any) -> bool:
        """An edit counts as one of the table itself."""
        return False


class EnemyForm(ContentForm):
    drop_json = _Mirror(
        label=gettext_lazy("JSON"),
        help_text=gettext_lazy(
            "The same table as the rows above: edit either. A type is weapon, armor or item; an "
            "id is a key, or the number in that type's list."
        ),
        required=False,
        widget=forms.Textarea({"class": "vLargeTextField", "spellcheck": "false"}),
    )
    drop_json_shown = _Mirror(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._json_faults: list[str] = []
        for name in ("drop_json", "drop_json_shown"):
            self.fields[name].show_hidden_initial = False
            self.initial[name] = _as_json(self.initial.get("drop_table") or [])
        if "drop_json" in self.data:
            self._take_edited_json()

    def clean_drop_json(self) -> str:
        if self._json_faults:
            raise ValidationError(self._json_faults)
        return cast(str, self.cleaned_data["drop_json"])

    def _take_edited_json(self) -> None:
        """Before cleaning, so that it is merged with another designer's save as rows are."""
        text = self.data["drop_json"]
        if text.split() == self.data.get("drop_json_shown", "").split():
            return
        try:
            rows = _rows_in(text)
        except ValidationError as refused:
            self._json_faults = refused.messages
            return
        merged = self._with_edited_rows(rows)
        data = self.data = self.data.copy()  # type: ignore[attr-defined]
        if merged is None:
            data["drop_json_shown"] = text
            self._json_faults = [
                gettext(
                    "You changed both this text and the rows above, and the two cannot be merged. "
                    "Saving again keeps only the rows: copy into them what you want from here."
                )
            ]
        else:
            data["drop_table"] = json.dumps(merged)
            data["drop_json"] = data["drop_json_shown"] = _as_json(merged)

    def _with_edited_rows(self, written: list[dict[str, Any]]) -> list[dict[str, Any]] | None:
        with suppress(ValidationError, ValueError, RecursionError):
            shown = json.loads(self.data.get("drop_json_shown") or "[]")
            rows = self.fields["drop_table"].to_python(self.data.get("drop_table"))
            if rows in (shown, written):
                return written
            if isinstance(shown, list) and isinstance(rows, list):
                sound = all(isinstance(row, dict) for row in rows)
                return merge_lines(shown, written, rows) if sound else None
        return None


def _as_json(rows: list[dict[str, Any]]) -> str:
    """A row to a line. PostgreSQL does not keep the order of keys."""
    lines = [json.dumps({name: row.get(name) for name in ("type", "id", "chance")}) for row in rows]
    return "[\n  " + ",\n  ".join(lines) + "\n]" if lines else "[]"


def _rows_in(text: str) -> list[dict[str, Any]]:
    try:
        rows = json.loads(text.strip() or "[]")
    except json.JSONDecodeError as error:
        sentence = gettext("This is not JSON: see line {line}, column {column}.")
        raise ValidationError(sentence.format(line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise ValidationError(gettext("This must be a list of rows.")) from None
    if isinstance(rows, list):
        rows = [_by_key(row) if isinstance(row, dict) else row for row in rows]
    table = cast(RowsField, Enemy._meta.get_field("drop_table"))
    if sentences := [fault.sentence for fault in table.faults(rows, draft_lookup())]:
        raise ValidationError(sentences)
    return cast(list[dict[str, Any]], rows)


def _by_key(row: dict[str, Any]) -> dict[str, Any]:
    """Keys are what is stored: a number would name something else in another database."""
    spec = THING_SPECS.get(str(row.get("type")))
    if spec is None or type(row.get("id")) is not int:
        return row
    thing = content_models()[spec.table]._default_manager.filter(pk=row["id"]).first()
    return row | {"id": thing.key} if thing else row
