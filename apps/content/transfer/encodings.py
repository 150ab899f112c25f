import codecs
import re

from django.utils.translation import gettext as _

from apps.content.transfer.faults import FileRefused

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Read as cp1252: an accent in UTF-8, then é and à as old Macs and DOS write them.
_NOT_CP1252 = re.compile(r"Ã[\xa0-\xbf]|[a-z][Ž‚]|[Ž‚][a-z]| ˆ ")  # noqa: RUF001


def decode(name: str, data: bytes) -> str:
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not (encoding == "cp1252" and _NOT_CP1252.search(text)):
            return text.lstrip("\ufeff").removesuffix("\x1a")
    sentence = _("This is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")
    raise FileRefused.because(sentence, name)


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]
