"""The market's filters. Their form has hundreds of options, and is nearly always blank."""

from typing import NamedTuple

from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.pages.market.forms import SearchForm
from apps.trade.queries.search import Search


class Filters(NamedTuple):
    search: Search
    form: SafeString


def filters_of(content: Catalogue, query: QueryDict) -> Filters:
    asked = tuple((name, query.get(name, "")) for name in SearchForm.base_fields if name in query)
    return _filters(content, get_language(), asked)


@cached_in_catalogue(maxsize=64)
def _filters(
    content: Catalogue, language: str | None, asked: tuple[tuple[str, str], ...]
) -> Filters:
    form = SearchForm(dict(asked), content)
    return Filters(form.search(), render_to_string("market/parts/search.html", {"form": form}))
