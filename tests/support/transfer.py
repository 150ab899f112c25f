import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse_lazy
from openpyxl import Workbook

from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.importing import import_records, plan_import
from apps.content.transfer.reading import read_file

PAGE = reverse_lazy("studio_transfer")


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def changes(data, name="species.csv"):
    """What the file would change: new values by key and column."""
    plan = plan_import(read_file(name, as_bytes(data)).records, Draft())
    return {c.after["key"]: {field: c.after[field] for field in c.fields} for c in plan.changes}


def load(data, name="species.csv"):
    return import_records(read_file(name, as_bytes(data)).records)


def faults(data, name="species.csv"):
    with pytest.raises(FileRefused) as refused:
        load(data, name)
    return refused.value.sentences


def upload(client, data, name="species.csv", **fields):
    return client.post(PAGE, {"file": SimpleUploadedFile(name, as_bytes(data)), **fields})


def confirm(client, preview, **fields):
    return client.post(PAGE, {"previewed": preview.context["previewed"], **fields})


def pack(**tables):
    return json.dumps({"format": 1, "tables": tables})


def workbook(rows, edit=lambda sheet: None):
    book = Workbook()
    book.active.title = "Species"
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def species(key):
    return content_models()["species"].objects.get(key=key)


def hare(**values):
    return species("rabbit").as_row() | {"key": "hare"} | values
