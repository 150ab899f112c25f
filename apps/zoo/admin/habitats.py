from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib import admin
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin, ContentInline
from apps.content.admin.dates import ShowsDates
from apps.content.admin.links import url_of
from apps.content.rules.catalogue import build
from apps.sprites.admin import sprite_column
from apps.zoo.models import DecorationKind, HabitatTuning, SpeciesNeeds
from apps.zoo.rules.habitats import content as rules
from apps.zoo.rules.habitats.walks import walk_factor
from apps.zoo.rules.habitats.welfare import appeal_factor, breeding_factor

_WELFARE_SHOWN = 0, 25, 50, 60, 70, 80, 90, 100
_STEPS_SHOWN = 0, 2, 4, 6, 9, 12, 18, 24


class NeedsInline(ContentInline):
    """Left empty, it gives the species the usual needs."""

    model = SpeciesNeeds
    key_from = ["species"]
    extra = max_num = 1
    template = "admin/edit_inline/stacked.html"
    verbose_name = verbose_name_plural = _("needs in a habitat")


@admin.register(DecorationKind)
class DecorationKindAdmin(ShowsDates, ContentAdmin):
    columns = [sprite_column, "role", "price", "research_points", "admirers"]
    list_filter = ["role", "retired"]
    list_select_related = ["sprite"]
    readonly_fields = ["liked_by", "dates"]
    fieldsets = [
        (_("On the ground"), {"fields": ["sprite", "grounds", "role", "reach", "liked_by"]}),
        (_("Costs"), {"fields": ["price", "research_points", "prestige", "prize", "dates"]}),
    ]

    @admin.display(description=_("liked by"))
    def admirers(self, kind: Any) -> str:
        """For the list, which has already read each row's users."""
        return _species_liking(kind, (row for row in kind.users if isinstance(row, SpeciesNeeds)))

    @admin.display(description=_("liked by"))
    def liked_by(self, kind: DecorationKind) -> str:
        return _species_liking(kind, SpeciesNeeds.objects.select_related("species"))


def _species_liking(kind: DecorationKind, among: Iterable[SpeciesNeeds]) -> str:
    links = [
        (url_of(needs), needs.species)
        for needs in among
        if not needs.retired and kind.id_in_packs in needs.references()
    ]
    return format_html_join(", ", '<a href="{}">{}</a>', links) or "—"


@admin.register(HabitatTuning)
class HabitatTuningAdmin(ContentAdmin):
    readonly_fields = ["welfare_curve", "walk_curve"]
    fieldsets = [
        (title, {"fields": tuple(names.split())})
        for title, names in (
            (
                _("The five parts of welfare"),
                "ground_weight room_weight group_weight enrichment_weight neighbours_weight",
            ),
            (
                _("How each part is scored"),
                "crowded_share liked_kinds without_companion stranger_penalty predator_next_door",
            ),
            (_("Usual needs"), "usual_room usual_smallest_group usual_largest_group"),
            (
                _("What welfare brings"),
                "least_appeal most_appeal appeal_exponent danger_appeal least_breeding "
                "most_breeding thriving_welfare welfare_curve",
            ),
            (
                _("The visitors' walk"),
                "far_appeal halving_steps amenity_step footbridge_step walk_curve",
            ),
            (_("Gift shops"), "shop_reach shop_bonus"),
            (_("Land"), "most_side"),
        )
    ]

    @admin.display(description=_("what this gives"))
    def welfare_curve(self, row: HabitatTuning) -> str:
        tuning = _as_saved(row)
        return _table(
            (gettext("Welfare"), _WELFARE_SHOWN),
            (gettext("Appeal"), [appeal_factor(tuning, each) for each in _WELFARE_SHOWN]),
            (
                gettext("Speed of breeding"),
                [breeding_factor(tuning, each) for each in _WELFARE_SHOWN],
            ),
        )

    @admin.display(description=_("what this gives"))
    def walk_curve(self, row: HabitatTuning) -> str:
        tuning = _as_saved(row)
        return _table(
            (gettext("Steps"), _STEPS_SHOWN),
            (gettext("Appeal"), [walk_factor(tuning, each) for each in _STEPS_SHOWN]),
        )


def _as_saved(row: HabitatTuning) -> rules.HabitatTuning:
    """A refused form has written its values on `row`."""
    return build(rules.HabitatTuning, HabitatTuning.objects.get(pk=row.pk).as_row())


def _table(*rows: tuple[str, Sequence[float]]) -> str:
    return render_to_string("studio/habitat_curves.html", {"rows": rows})
