from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.operators.admin.base import OperatedAdmin
from apps.social.models import Club, Member
from apps.social.rules.clubs import Rank


@admin.register(Club)
class ClubAdmin(OperatedAdmin):
    """Never the board: operators read only the posts that are reported."""

    list_display = ["name", "motto", "leader", "size", "founded_at"]
    details = ["players"]
    search_fields = ["name", "motto"]
    search_keys = ["name_key"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        members = Member.objects.filter(club=OuterRef("pk"))
        clubs: QuerySet[Club] = super().get_queryset(request)
        return clubs.annotate(
            leader=Subquery(members.filter(rank=Rank.LEADER).values("zoo__owner__username")),
            size=Subquery(members.values("club").annotate(size=Count("pk")).values("size")),
        )

    @admin.display(description=_("Leader"), ordering="leader")
    def leader(self, club: Any) -> str | None:
        name: str | None = club.leader
        return name

    @admin.display(description=_("Members"), ordering="size")
    def size(self, club: Any) -> int:
        return club.size or 0

    @admin.display(description=_("Players"))
    def players(self, club: Club) -> str:
        members = club.members.order_by("-rank", "pk")
        return ", ".join(members.values_list("zoo__owner__username", flat=True))
