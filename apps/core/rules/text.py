"""Words that rules produce, to be put into the reader's language when they are shown."""

import unicodedata
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Self

# Far more than any script puts on one letter.
_MOST_ACCENTS = 100


def gettext_noop(text: str) -> str:
    """Mark a string for translation without importing Django."""
    return text


def composed(text: str) -> str:
    """With é as one character, not an e and an accent.

    A text with a pile of accents stays as it is: sorting them takes the square of their number.
    """
    if len(text) > _MOST_ACCENTS and not text.isascii():
        runs = groupby(unicodedata.category(letter)[0] for letter in text)
        if any(kind == "M" and len(list(run)) > _MOST_ACCENTS for kind, run in runs):
            return text
    return unicodedata.normalize("NFC", text)


@dataclass(frozen=True, slots=True)
class Text:
    """A designer's words, in both languages."""

    en: str
    fr: str

    def in_language(self, language: str) -> str:
        return (self.fr or self.en) if language.startswith("fr") else (self.en or self.fr)


class Message(Enum):
    """A member's name is its stable code, and its value the English sentence to translate."""

    @classmethod
    def with_code(cls, code: str) -> Self:
        """Find a stored code among the enumerations that extend this one."""
        for enumeration in cls.__subclasses__():
            if code in enumeration.__members__:
                return enumeration[code]
        raise KeyError(code)
