"""A row's first and last days, on its own form."""

from django.contrib import admin
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, gettext_lazy

from apps.content.admin.links import add_url, url_of
from apps.content.models import ContentRow, Period
from apps.content.wording import days_of


class ShowsDates:
    """For the admin of a table that periods can date: add `dates` to its read-only fields."""

    @admin.display(description=gettext_lazy("first and last day"))
    def dates(self, row: ContentRow) -> str:
        if row.pk is None:
            return gettext("Save it first.")
        periods = Period.objects.filter(retired=False)
        links = [(url_of(p), days_of(p)) for p in periods if row.id_in_packs in p.references()]
        return format_html_join(", ", '<a href="{}">{}</a>', links) or format_html(
            '<a href="{}?{}={}">{}</a>', add_url(Period), *row.id_in_packs, gettext("Set dates")
        )
