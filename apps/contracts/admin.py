from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin, ContentInline
from apps.content.admin.dates import ShowsDates
from apps.content.admin.forms import ContentForm, LinesField
from apps.contracts.models import Answer, Contract, ContractKind, ContractTuning
from apps.core.admin import ReadOnlyAdmin

_LONG_TEXTS = {
    "description_en": _("Letter in English"),
    "description_fr": _("Letter in French"),
    "reply_en": _("Patron's reply in English"),
    "reply_fr": _("Patron's reply in French"),
}

admin.site.register(ContractTuning, ContentAdmin)


class LettersForm(ContentForm):
    """Letters and replies run to several lines."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in _LONG_TEXTS.keys() & self.fields.keys():
            self.fields[name] = self.instance._meta.get_field(name).formfield(
                form_class=LinesField,
                label=_LONG_TEXTS[name],
                widget=AdminTextareaWidget({"rows": 3}),
            )


class AnswerInline(ContentInline):
    model = Answer
    form = LettersForm
    fk_name = "contract"
    key_from = ["contract"]
    # Its replies are too long for a table.
    template = "admin/edit_inline/stacked.html"


@admin.register(ContractKind)
class ContractKindAdmin(ShowsDates, ContentAdmin):
    form = LettersForm
    columns = ["patron", "task", "amount", "weight", "level"]
    readonly_fields = ["dates"]
    inlines = [AnswerInline]


@admin.register(Contract)
class ContractAdmin(ReadOnlyAdmin):
    list_display = ["kind", "zoo", "site", "task", "species", "target", "answer"]
    list_select_related = ["zoo__site", "zoo__owner", "site"]
    search_fields = ["zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]
