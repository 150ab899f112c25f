from typing import NamedTuple

import charset_normalizer
from django.utils.translation import gettext as _

from apps.content.transfer.faults import FileRefused

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(name: str, data: bytes) -> Decoded:
    match = charset_normalizer.from_bytes(data, cp_isolation=list(_ENCODINGS)).best()
    if match is None:
        sentence = _("This is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")
        raise FileRefused.because(sentence, name)
    return Decoded(str(match), _ENCODINGS[match.encoding])
