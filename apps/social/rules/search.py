"""Finding a name from a part of it, whatever its case and accents."""

import re
import unicodedata
from functools import cache

from apps.core.rules.names import fold, name_key

# A pattern's cost grows with its length, and this many letters leave few candidates.
_LETTERS_IN_A_PATTERN = 40
_COMBINING_ACCENTS = range(0x300, 0x370)


def key_pattern(text: str) -> str:
    """For stored name keys, which keep their accents. Both databases read it alike."""
    letters = _bare(name_key(text))[:_LETTERS_IN_A_PATTERN]
    return "".join(f"{re.escape(letter)}[{_accents()}]*" for letter in letters)


def is_found_by(name: str, text: str) -> bool:
    """A key spells m as rn, so a part of a key can match what is no part of the name."""
    return _plain(text) in _plain(name) or _bare(name_key(text)) == _bare(name_key(name))


def _plain(text: str) -> str:
    return _bare(unicodedata.normalize("NFD", fold(text).casefold()))


def _bare(text: str) -> str:
    return "".join(letter for letter in text if letter not in _accents())


@cache
def _accents() -> str:
    """As names spell them, and as keys do."""
    spelt = "".join(chr(code) + name_key(chr(code)) for code in _COMBINING_ACCENTS)
    return "".join(sorted({mark for mark in spelt if unicodedata.category(mark) == "Mn"}))
