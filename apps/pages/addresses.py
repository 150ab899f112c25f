"""Writing and reading the addresses in which screens keep what is chosen."""

import re
from functools import cache, lru_cache

from django.urls import reverse


@cache
def address_of(route: str) -> str:
    """A scene links to its own page from every cell and site."""
    return reverse(route)


@lru_cache(maxsize=4096)
def address_with(route: str, number: int) -> str:
    """For lists of lots and of zoos, where `reverse` would be much of the work."""
    return reverse(route, args=[number])


def number_in(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None
