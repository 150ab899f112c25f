from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin
from apps.genetics.models import GeneticsTuning


@admin.register(GeneticsTuning)
class GeneticsTuningAdmin(ContentAdmin):
    fieldsets = [
        (title, {"fields": [*names.split()]})
        for title, names in (
            (
                _("Where rare alleles come from"),
                "region_km coats_in_a_region lab_carrier_chance rescue_allele_chance "
                "mutation_chance",
            ),
            (_("What traits do"), "stature_appeal stature_size fertility_speed hardiness_range"),
            (_("Inbreeding"), "inbred_fertility inbred_hardiness"),
            (_("Stars"), "two_stars three_stars four_stars five_stars star_appeal star_price"),
            (_("Gene tests"), "test_points test_exponent"),
        )
    ]
