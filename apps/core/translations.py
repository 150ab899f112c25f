import os
from pathlib import Path

import polib


def compile_stale(folder: str | Path) -> None:
    """Compile edited .po files, so that a checkout runs without GNU gettext or a build step."""
    for source in Path(folder).glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            partial = source.with_suffix(f".{os.getpid()}.mo")
            polib.pofile(str(source)).save_as_mofile(str(partial))
            partial.replace(compiled)
