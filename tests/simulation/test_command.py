import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def test_identical_content_plays_identically_and_the_file_stands_alone(world, tmp_path):
    path, printed = tmp_path / "report.html", StringIO()

    arguments = "--ticks=3", "--zoos=2", "--draft", "--json", "--language=en", f"--report={path}"
    call_command("simulate", *arguments, stdout=printed)

    results, page = json.loads(printed.getvalue()), path.read_text()
    assert {"births", "deaths", "sales"} <= results.keys()
    assert results["audit_ok"]
    assert results["expeditions"] >= 2
    assert "The draft played exactly as the live game did." in page
    assert not any(link in page for link in ("href=", "src=", "url("))


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("--report=missing/report.html", "Cannot write missing/report.html"),
        ("--report=.", "Cannot write"),
        ("--seeds=2", "needs --report"),
        ("--level=8", "from 1 to 7"),
    ],
)
def test_bad_arguments_are_refused_before_any_run(world, argument, message):
    with pytest.raises(CommandError, match=message):
        call_command("simulate", argument)
