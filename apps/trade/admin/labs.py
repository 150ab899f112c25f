from django.contrib import admin

from apps.content.admin import ContentAdmin, ContentInline
from apps.content.admin.dates import ShowsDates
from apps.core.admin import ReadOnlyAdmin
from apps.trade.models import Delivery, Lab, LabKind, LabOffer, TradeTuning
from apps.zoo.admin.content import SpeciesAdmin
from apps.zoo.models import Species

admin.site.register(TradeTuning, ContentAdmin)


class OfferInline(ShowsDates, ContentInline):
    model = LabOffer
    key_from = ["lab", "species", "baby"]
    readonly_fields = ["dates"]

    def dated_together(self, row: LabOffer) -> list[str]:
        """Or the species would still be sold, as a baby or by another lab."""
        offers = LabOffer.objects.filter(species=row.species_id, retired=False)
        return sorted(offers.values_list("key", flat=True))


@admin.register(LabKind)
class LabKindAdmin(ContentAdmin):
    columns = ["weight", "rare_offers", "reproduction_score"]
    inlines = [OfferInline]


# The zoo knows nothing of labs, so its species form gets its offers here.
admin.site.unregister(Species)
admin.site.register(Species, SpeciesAdmin, inlines=[*SpeciesAdmin.inlines, OfferInline])


@admin.register(Lab)
class LabAdmin(ReadOnlyAdmin):
    list_display = ["site", "kind"]
    list_filter = ["kind"]
    search_fields = ["site__name"]


@admin.register(Delivery)
class DeliveryAdmin(ReadOnlyAdmin):
    list_display = ["animal", "zoo", "origin", "left_at", "arrives_at", "set_aside"]
    list_filter = ["set_aside"]
    list_select_related = ["animal", "zoo__site", "zoo__owner", "origin"]
    search_fields = ["zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]
