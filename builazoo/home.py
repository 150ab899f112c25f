"""Where the game finds its own files and keeps its data."""

import os
import secrets
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its resources inside the package.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# How the names of the files that the game puts in its home begin.
_OWN_FILES = ("secret_key", "builazoo", "before-", ".before-", "backups")

CODE_FOLDER = _PACKAGE.parent
RESOURCES = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE


def data_folder(chosen: str) -> Path:
    default = RESOURCES / "var" if _IN_CHECKOUT else platformdirs.user_data_path("builazoo")
    folder = Path(chosen).expanduser().resolve() if chosen else default
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A folder that serves others too, such as /tmp, is not the game's to shut.
        if all(path.name.startswith(_OWN_FILES) for path in folder.iterdir()):
            make_private(folder)
    except OSError as error:
        raise ImproperlyConfigured(
            f"{folder} cannot hold the game ({error.strerror}): set BUILAZOO_HOME to a folder."
        ) from None
    return folder


def make_private(path: Path) -> None:
    """If it exists, and is this account's."""
    with suppress(FileNotFoundError, PermissionError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
            path.chmod(mode & ~_OTHERS)


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file means that processes starting together all read one key.
        with (
            tempfile.NamedTemporaryFile("w", dir=folder, prefix=path.name) as temporary,
            suppress(FileExistsError),
        ):
            temporary.write(secrets.token_urlsafe(50))
            temporary.flush()
            os.link(temporary.name, path)
    return path.read_text()
