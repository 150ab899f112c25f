"""What the player has chosen on the map. It lives in the query string."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self
from urllib.parse import urlencode

from django.http import QueryDict

from apps.pages.addresses import address_of, number_in


@dataclass(frozen=True)
class MapSelection:
    """`kind` and `name` filter the list of sites, and `page` is one of its pages."""

    site: int | None = None
    zoom: int | None = None
    tab: str = ""
    kind: str = ""
    name: str = ""
    page: int | None = None
    heat: bool = False
    fog: bool = False

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        """A malformed number chooses nothing."""
        return cls(
            site=number_in(query.get("site", "")),
            zoom=number_in(query.get("zoom", "")),
            tab=query.get("tab", ""),
            kind=query.get("kind", ""),
            name=query.get("name", "").strip(),
            page=number_in(query.get("page", "")),
            heat="heat" in query,
            fog="fog" in query,
        )

    @property
    def url(self) -> str:
        given = {
            key: int(value) if value is True else value
            for key, value in vars(self).items()
            if value or (key == "zoom" and value == 0)
        }
        return f"{address_of('world')}?{urlencode(given)}".removesuffix("?")

    def but(self, **changes: Any) -> str:
        return replace(self, **changes).url

    def instead(self, **choice: Any) -> str:
        """The address of another choice, in the same view of the ground."""
        return _url(**{"zoom": self.zoom, "heat": self.heat, **choice})


@lru_cache(maxsize=8192)
def _url(**choice: Any) -> str:
    return MapSelection(**choice).url
