"""Puts into the wheel's `builazoo` package what a checkout keeps beside it."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_COPIED = "fixtures", "static", "templates"


class Resources(BuildHookInterface):
    _compiled: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root, included = Path(self.root), build_data["force_include"]
        included |= {str(root / folder): f"builazoo/{folder}" for folder in _COPIED}

        # Without their sources, so that an installed game never tries to compile them again.
        self._compiled = Path(tempfile.mkdtemp())
        for source in root.glob("locale/*/LC_MESSAGES/*.po"):
            name = source.relative_to(root).with_suffix(".mo")
            compiled = self._compiled / name
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(str(source)).save_as_mofile(str(compiled))
            included[str(compiled)] = f"builazoo/{name.as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._compiled:
            shutil.rmtree(self._compiled)
