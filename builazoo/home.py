"""Where the game finds its own files and keeps its data."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its resources inside the package.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()

CODE_FOLDER = _PACKAGE.parent
RESOURCES = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE


def data_folder(chosen: str) -> Path:
    default = RESOURCES / "var" if _IN_CHECKOUT else platformdirs.user_data_path("builazoo")
    folder = Path(chosen).expanduser().resolve() if chosen else default
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"{folder} cannot hold the game ({error.strerror}): set BUILAZOO_HOME to a folder."
        ) from None
    return folder


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file means that processes starting together all read one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text()
