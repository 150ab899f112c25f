from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin, ContentInline
from apps.content.admin.dates import ShowsDates
from apps.content.admin.forms import LinesField
from apps.contracts.models import Answer, Contract, ContractKind, ContractTuning
from apps.core.admin import ReadOnlyAdmin

_LONG_TEXTS = {
    "description_en": _("Letter in English"),
    "description_fr": _("Letter in French"),
    "reply_en": _("Patron's reply in English"),
    "reply_fr": _("Patron's reply in French"),
}

admin.site.register(ContractTuning, ContentAdmin)


def _for_a_letter(name: str) -> dict[str, Any]:
    """Letters and replies run to several lines."""
    if name not in _LONG_TEXTS:
        return {}
    widget = AdminTextareaWidget({"rows": 3})
    return {"form_class": LinesField, "label": _LONG_TEXTS[name], "widget": widget}


class AnswerInline(ContentInline):
    model = Answer
    fk_name = "contract"
    key_from = ["contract"]
    # Its replies are too long for a table.
    template = "admin/edit_inline/stacked.html"

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        options = kwargs | _for_a_letter(db_field.name)
        return super().formfield_for_dbfield(db_field, request, **options)


@admin.register(ContractKind)
class ContractKindAdmin(ShowsDates, ContentAdmin):
    columns = ["patron", "task", "amount", "weight", "level"]
    readonly_fields = ["dates"]
    inlines = [AnswerInline]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        options = kwargs | _for_a_letter(db_field.name)
        return super().formfield_for_dbfield(db_field, request, **options)


@admin.register(Contract)
class ContractAdmin(ReadOnlyAdmin):
    list_display = ["kind", "zoo", "site", "task", "species", "target", "answer"]
    list_select_related = ["zoo__site", "zoo__owner", "site"]
    search_fields = ["zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]
