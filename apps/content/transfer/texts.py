"""Text in a cell, such that a spreadsheet neither runs it nor alters it.

What it would take for a formula, a number, a date or a boolean follows an apostrophe. What it
would trim or mangle is written as a JSON string. Reading removes either only where writing would
have added it, so other apostrophes and quotes are the designer's own.
"""

import json
import re

from django.utils.translation import gettext as _

from apps.content.transfer.faults import BadValue
from apps.core.rules.text import composed

_MONTHS = "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nil]|aug|ao[uû]|sep|oct|nov|d[eé]c"
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"""'*(
        [=+\-@\uff1d\uff0b\uff0d\uff20].*
        | \W{{0,2}}\d.{{0,24}}
        | ({_MONTHS})[^\W_]{{0,6}}\W*\d[\d\W]*
        | true | false | vrai | faux
    )""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_ERROR = re.compile(r"#(N/A|(REF|VALUE|VALEUR|DIV/0|NUM|NOMBRE|NULL?)!|(NAME|NOM)\?)")
_MISDECODED = re.compile(r"\ufffd|Ã[\xa0-\xbf]|â€")
# Workbooks cannot hold control characters, and give `_x000D_` a meaning.
_FRAGILE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]|x[0-9A-Fa-f]{4}_")


def write_text(text: str, typed: bool = False) -> str:
    """A `typed` cell says by itself that it is text."""
    if _needs_quotes(text):
        quoted = json.dumps(text, ensure_ascii=False)
        if _is_garbled(quoted) or _FRAGILE.search(quoted):
            quoted = json.dumps(text)
        return re.sub(r"(x[0-9A-Fa-f]{4})_", r"\1\\u005f", quoted)
    if _NOT_TAKEN_AS_TEXT.fullmatch(text) and (not typed or text.startswith("'")):
        return f"'{text}"
    return text


def read_text(cell: str) -> str:
    text = re.sub(r"\r\n?", "\n", composed(cell)).strip()
    if _MISDECODED.search(text):
        raise BadValue(_("Its accents are garbled. Open and save the file as UTF-8."))
    if _ERROR.fullmatch(text):
        raise BadValue(_("The cell holds the error {value}.").format(value=text))
    if (inner := _unquoted(text)) is not None:
        return inner
    return text[1:] if text.startswith("'") and _NOT_TAKEN_AS_TEXT.fullmatch(text) else text


def _is_garbled(text: str) -> bool:
    return bool(_MISDECODED.search(text)) or composed(text) != text


def _needs_quotes(text: str) -> bool:
    return (
        text != text.strip()
        or _is_garbled(text)
        or bool(_FRAGILE.search(text) or _ERROR.fullmatch(text))
        or _unquoted(text) is not None
    )


def _unquoted(text: str) -> str | None:
    if not text.startswith('"'):
        return None
    try:
        inner: str = json.loads(text)
    except ValueError:
        return None
    return inner if _needs_quotes(inner) else None
