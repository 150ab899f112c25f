"""How a command writes a file: whole or not at all, and over nothing but its own kind."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile


@dataclass(frozen=True)
class FileKind:
    name: str
    recognises: Callable[[Path], bool]
    mode: int = 0o666

    def require_room_at(self, path: Path) -> None:
        """Raises `FileExistsError` if writing there would destroy something else."""
        if not path.exists():
            return
        if not path.is_file() or (path.stat().st_size and not self.recognises(path)):
            cause = f"{path.name} exists and is not {self.name}: it was left as it is"
            raise FileExistsError(errno.EEXIST, cause, str(path))

    @contextmanager
    def writing(self, path: Path) -> Iterator[BinaryIO]:
        """The file takes its place once it is complete and on disk."""
        path = path.resolve()
        self.require_room_at(path)
        with TemporaryDirectory(dir=path.parent, prefix=f".{path.name}-") as folder:
            partial = Path(folder, path.name)
            partial.touch(self.mode)
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)


def names_in_zip(path: Path) -> list[str]:
    """Empty if it is not a zip file."""
    try:
        with ZipFile(path) as archive:
            return archive.namelist()
    except BadZipFile:
        return []


def beginning_of(path: Path, size: int = 4096) -> bytes:
    with path.open("rb") as file:
        return file.read(size)
