"""That the browser's benchmark runs, on the zoo that it claims. Nothing here looks at a time."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from apps.benchmarks import summaries


@pytest.mark.slow
@pytest.mark.browser
def test_a_zoo_of_a_hundred_animals_and_its_map_are_measured(transactional_db):
    options = "--seconds=1", "--night", "--weather=clear", "--json"
    call_command("benchmark", "browser", *options, stdout=(out := StringIO()))
    results = json.loads(out.getvalue())
    zoo, world = results["screens"]["zoo"], results["screens"]["map"]
    assert (zoo["animals"], zoo["night"], world["night"]) == (100, True, True)
    assert zoo["visitors"] > 0
    assert "main thread" in "".join(summaries.of_browser(results))
