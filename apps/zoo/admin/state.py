from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.core.admin import ReadOnlyAdmin, ReadOnlyInline
from apps.zoo.models import Animal, Building, Cell, Decoration, JournalEntry, LedgerLine, Zoo
from apps.zoo.queries import LIVING


class BuildingInline(ReadOnlyInline):
    model = Building
    fields = ["kind", "level", "x", "y", "paid"]
    ordering = ["kind", "id"]


class DecorationInline(ReadOnlyInline):
    model = Decoration
    fields = ["kind", "x", "y", "paid"]
    ordering = ["kind", "id"]


class LivingAnimalInline(ReadOnlyInline):
    model = Animal
    fk_name = "zoo"
    fields = ["name", "species", "coat", "stars", "state", "baby", "x", "y", "dangers"]
    ordering = ["serial"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Animal]:
        return super().get_queryset(request).filter(state__in=LIVING)


@admin.register(Zoo)
class ZooAdmin(ReadOnlyAdmin):
    list_display = ["site", "owner", "coins", "research", "unlocked_level", "on_holiday"]
    details = [
        "serial",
        "clock",
        "set_aside",
        "attractiveness",
        "reproduction_score",
        "admitted_total",
        "births",
        "habitat_names",
    ]
    list_filter = ["on_holiday", "set_aside"]
    list_select_related = ["site", "owner"]
    search_fields = ["site__name", "owner__username"]
    search_keys = ["site__name_key", "owner__name_key"]
    inlines = [BuildingInline, DecorationInline, LivingAnimalInline]

    @admin.display(description=_("habitats' names"))
    def habitat_names(self, zoo: Zoo) -> str:
        """Its player writes them, and visitors read them."""
        named = Cell.objects.filter(zoo=zoo).exclude(habitat_name="")
        return " · ".join(sorted(set(named.values_list("habitat_name", flat=True)))) or "—"


@admin.register(Animal)
class AnimalAdmin(ReadOnlyAdmin):
    list_display = ["name", "species", "coat", "stars", "zoo", "state", "death_cause"]
    details = ["baby", "origin", "source", "carried_score", "inbreeding", "dangers"]
    list_select_related = ["zoo__site", "zoo__owner"]
    search_fields = ["name", "species", "coat", "zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]


@admin.register(JournalEntry)
class JournalEntryAdmin(ReadOnlyAdmin):
    list_display = ["code", "zoo", "tick", "params"]
    list_select_related = ["zoo__site", "zoo__owner"]
    search_fields = ["zoo__site__name", "code"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]


@admin.register(LedgerLine)
class LedgerLineAdmin(JournalEntryAdmin):
    list_display = ["code", "zoo", "tick", "amount", "currency", "params"]
