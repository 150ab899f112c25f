"""When two names are the same. Databases disagree about that, so none is asked."""

import unicodedata
from functools import cache

import precis_i18n
from confusable_homoglyphs.confusables import confusables_data

_USERNAMES = precis_i18n.get_profile("UsernameCasePreserved")
_NICKNAMES = precis_i18n.get_profile("NicknameCaseMapped")
# The library writes this mark on both sides of a right-to-left letter.
_DIRECTION_MARK = "\N{LEFT-TO-RIGHT MARK}"
_TURNING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def is_identifier(name: str) -> bool:
    """Whether RFC 8265 allows it as a login name: nothing invisible, and one way of reading."""
    try:
        _USERNAMES.enforce(name)
    except UnicodeError:
        return False
    return True


def tidied(name: str) -> str:
    """With single spaces, and no control that would turn the text after it round."""
    kept = (letter for letter in name if unicodedata.bidirectional(letter) not in _TURNING)
    return " ".join("".join(kept).split())


def is_printable(name: str) -> bool:
    """It has no control character, and no half of a character."""
    return all(unicodedata.category(letter) not in ("Cc", "Cs") for letter in name)


def is_visible(name: str) -> bool:
    """It has a letter, a digit, a punctuation mark or a symbol."""
    return any(unicodedata.category(letter)[0] in "LNPS" for letter in name)


def fold(name: str) -> str:
    """The same for one name in any case, width or spacing, as RFC 8266 compares them."""
    visible = "".join(c for c in name if not _NICKNAMES.base.ucd.default_ignorable(ord(c)))
    return str(_NICKNAMES.apply_five_rules(unicodedata.normalize("NFKC", visible)))


def name_key(name: str) -> str:
    """The same for names that fold alike or read alike. Keys are stored: change it by migration."""
    shapes = _shapes(_shapes(fold(name).casefold()).casefold())
    # A capital I reads as l, and case does not count.
    return shapes.replace("i", "l")


def rival_keys(name: str) -> set[str]:
    """Those that a new name needs free. A Greek nu reads as v, but as N if it is a capital."""
    return {name_key(name), name_key(_shapes(name))}


def _shapes(text: str) -> str:
    """The skeleton of Unicode's report 39: each letter becomes the one that it is mistaken for."""
    prototypes = _prototypes()
    return "".join(prototypes.get(c, c) for c in unicodedata.normalize("NFD", text))


@cache
def _prototypes() -> dict[str, str]:
    """The library lists look-alikes both ways. Of each family, the prototype has the most."""

    def rank(glyph: str) -> tuple[int, int, bool, str]:
        return len(confusables_data[glyph]), len(glyph), glyph.isascii(), glyph

    return {
        glyph.strip(_DIRECTION_MARK): max(
            [glyph, *(other["c"] for other in others)], key=rank
        ).strip(_DIRECTION_MARK)
        for glyph, others in confusables_data.items()
    }
