import io
import zipfile
import zlib
from collections.abc import Mapping

from django.utils.translation import gettext as _

from apps.content.transfer import limits
from apps.content.transfer.faults import FileRefused

# The others cannot be unpacked a bounded piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            limits.check_size(sum(member.file_size for member in members))
            files = {}
            for member in members:
                if member.filename in files:
                    text = _("It holds two files named {name}.").format(name=member.filename)
                    raise FileRefused.because(text, name)
                if member.compress_type not in _METHODS:
                    raise zipfile.BadZipFile
                with archive.open(member) as stream:
                    files[member.filename] = stream.read(member.file_size + 1)
            return files
    except _DAMAGE:
        text = _("The file is damaged, has a password or is packed in an unusual way.")
        raise FileRefused.because(text, name) from None
