"""A row's first and last days, on its own form."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.utils.html import format_html_join
from django.utils.translation import gettext, gettext_lazy

from apps.content.admin.links import add_url, url_of
from apps.content.models import ContentRow, Period
from apps.content.rules import periods
from apps.content.rules.catalogue import build
from apps.content.wording import days_of


class ShowsDates:
    """For the admin of a table that periods can date: add `dates` to its read-only fields."""

    @admin.display(description=gettext_lazy("first and last day"))
    def dates(self, row: ContentRow) -> str:
        if row.pk is None:
            return gettext("Save it first.")
        links = [
            (url_of(each), days_of(build(periods.Period, each.as_row())))
            for each in Period.objects.filter(retired=False)
            if row.id_in_packs in each.references()
        ]
        if not links:
            query = urlencode({row.spec.table: self.dated_together(row)}, doseq=True)
            links = [(f"{add_url(Period)}?{query}", gettext("Set dates"))]
        return format_html_join(", ", '<a href="{}">{}</a>', links)

    def dated_together(self, row: Any) -> list[str]:
        """The keys that a new period starts with."""
        return [row.key]
