"""A command replaces only a file of the kind that it writes."""

import pytest
from django.core.management import CommandError, call_command
from openpyxl import Workbook

from apps.studio.simulation_report import REPORT

pytestmark = pytest.mark.django_db(transaction=True)


def refuses(path, *command):
    before = path.read_bytes()
    with pytest.raises(CommandError, match=f"{path.name} exists and is not .*left as it is"):
        call_command(*command)
    assert path.read_bytes() == before


def test_backups_and_exports_replace_their_own_kind_and_not_each_other(world, tmp_path):
    writers = {
        "game.zip": "backup",
        **dict.fromkeys(["all.zip", "all.xlsx", "all.json", "tables"], "export_content"),
    }
    for name, command in [*writers.items()] * 2:
        call_command(command, tmp_path / name)

    for name in ("all.zip", "all.xlsx", "all.json"):
        refuses(tmp_path / name, "backup", tmp_path / name)
    refuses(tmp_path / "game.zip", "export_content", tmp_path / "game.zip")
    assert {path.name for path in tmp_path.iterdir()} == writers.keys()


def test_an_export_spares_other_files_with_its_extension(world, tmp_path):
    (save := tmp_path / "save.json").write_text('{"specVersion": 2}')
    Workbook().save(accounts := tmp_path / "accounts.xlsx")
    (census := tmp_path / "species.csv").write_text("name,seen\nfox,3\n")

    refuses(save, "export_content", save)
    refuses(accounts, "export_content", accounts)
    refuses(census, "export_content", tmp_path)
    assert set(tmp_path.iterdir()) == {save, accounts, census}


def test_a_report_replaces_only_a_report(world, tmp_path):
    (page := tmp_path / "index.html").write_text("<title>My zoo</title>")
    simulate = "simulate", "--ticks=1", "--zoos=1", "--report"

    refuses(page, *simulate, page)
    call_command(*simulate, tmp_path / "report.html")
    assert REPORT.recognises(tmp_path / "report.html")
