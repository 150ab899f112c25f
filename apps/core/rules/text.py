"""Words that rules produce, to be put into the reader's language when they are shown."""

from dataclasses import dataclass
from enum import Enum
from typing import Self


def gettext_noop(text: str) -> str:
    """Mark a string for translation without importing Django."""
    return text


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
