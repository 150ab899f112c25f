from django.contrib import admin

from apps.content.admin import ContentAdmin, ContentInline
from apps.content.admin.dates import ShowsDates
from apps.contracts.models import Answer, Contract, ContractKind, ContractTuning
from apps.core.admin import ReadOnlyAdmin

admin.site.register(ContractTuning, ContentAdmin)


class AnswerInline(ContentInline):
    model = Answer
    fk_name = "contract"
    key_from = ["contract"]
    # Its replies are too long for a table.
    template = "admin/edit_inline/stacked.html"


@admin.register(ContractKind)
class ContractKindAdmin(ShowsDates, ContentAdmin):
    columns = ["patron", "task", "amount", "weight", "level"]
    readonly_fields = ["dates"]
    inlines = [AnswerInline]


@admin.register(Contract)
class ContractAdmin(ReadOnlyAdmin):
    list_display = ["kind", "zoo", "site", "task", "species", "target", "answer"]
    list_select_related = ["zoo__site", "zoo__owner", "site"]
    search_fields = ["zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]
