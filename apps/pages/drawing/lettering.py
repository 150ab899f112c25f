"""How much room words take in a picture."""

from functools import lru_cache
from unicodedata import east_asian_width


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """An estimate, to which the drawn text is then fitted, whatever the reader's font."""
    return round(size * sum(map(_ems, text)), 1)


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    if letter in "mwMW" or east_asian_width(letter) == "W":
        return 0.9
    if letter in "fijlrtI.,'’- \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}":
        return 0.34
    return 0.7 if letter.isupper() else 0.58
