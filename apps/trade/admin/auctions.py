from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from apps.content.admin import ContentAdmin
from apps.content.queries import live_content
from apps.core.admin import ReadOnlyAdmin
from apps.trade.models import AuctionTuning, Lot, PlayerTradeTuning, Sale, SuspiciousPair
from apps.trade.queries.prices import suspicious_pairs
from apps.world.queries import current_tick
from apps.zoo.models import Zoo

admin.site.register(AuctionTuning, ContentAdmin)
admin.site.register(PlayerTradeTuning, ContentAdmin)


@admin.register(Lot)
class LotAdmin(ReadOnlyAdmin):
    """Maximum bids and reserves are secret from operators too, who may also play."""

    list_display = ["__str__", "seller", "status", "price", "bid_count", "ends_at", "set_aside"]
    list_filter = ["status", "set_aside"]
    list_select_related = ["seller__site", "seller__owner"]
    search_fields = ["seller__site__name"]
    search_keys = ["seller__site__name_key", "seller__owner__name_key"]


@admin.register(Sale)
class SaleAdmin(ReadOnlyAdmin):
    list_display = ["tick", "species", "seller", "buyer", "price", "reference"]
    list_select_related = ["seller__site", "seller__owner", "buyer__site", "buyer__owner"]
    search_fields = ["seller__site__name", "buyer__site__name"]
    search_keys = [
        "seller__site__name_key",
        "seller__owner__name_key",
        "buyer__site__name_key",
        "buyer__owner__name_key",
    ]


@admin.register(SuspiciousPair)
class SuspiciousPairAdmin(ReadOnlyAdmin):
    list_display = ["tick", "seller", "buyer"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        pairs = suspicious_pairs(live_content(), current_tick())
        ids = [pk for pair in pairs for pk in pair.zoo_ids]
        zoos = Zoo.objects.select_related("site", "owner").in_bulk(ids)
        context = {
            **self.admin_site.each_context(request),
            "title": gettext("Suspicious pairs of traders"),
            "pairs": [(pair, [zoos[pk] for pk in pair.zoo_ids]) for pair in pairs],
        }
        return render(request, "studio/suspicious_pairs.html", context)
