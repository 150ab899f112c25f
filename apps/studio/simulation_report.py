"""A simulation's report, for a page of the studio or as one file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from apps.content.queries import Draft
from apps.content.rules.changes import changes_between
from apps.core.files import FileKind, beginning_of
from apps.simulation.comparison import Side
from apps.simulation.report.exercise import exercise_of
from apps.simulation.report.figures import Figures
from apps.simulation.report.headlines import headlines
from apps.studio.diff import diff_of


def report_of(sides: Sequence[Side]) -> dict[str, Any]:
    """For `studio/simulations/report.html`."""
    changes = changes_between(sides[0].tables, sides[-1].tables)
    names = [_("Live"), _("Draft")][: len(sides)]
    return {
        "sides": names,
        "setting": sides[0].runs[0],
        "seeds": [str(run["seed"]) for run in sides[0].runs],
        "headlines": headlines(sides),
        "breaches": [line for side in sides for run in side.runs for line in run["breaches"]],
        "changes": diff_of(changes, Draft()) if changes else [],
        "exercise": exercise_of(changes, sides),
        "charts": list(Figures(sides, changes).charts()),
    }


def _is_report(path: Path) -> bool:
    start = beginning_of(path)
    return " · Builazoo</title>".encode() in start and b"<style>" in start


REPORT = FileKind("a simulation's report", _is_report)


def report_file(sides: Sequence[Side]) -> str:
    """It links to nothing and loads nothing."""
    report = report_of(sides)
    report["changes"] = [change._replace(url="") for change in report["changes"]]
    sheets = (finders.find(f"studio/{name}.css") for name in ("report-file", "report"))
    css = "".join(Path(str(sheet)).read_text(encoding="utf-8") for sheet in sheets)
    return render_to_string("studio/simulations/file.html", {**report, "css": css})
