"""schemathesis, on a zoo whose ids it is given, so that requests reach the rules.

For a longer run: FUZZ_EXAMPLES=30 FUZZ_SEED=2 make test ARGS=tests/api/test_fuzzing.py
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from django.core.management import call_command
from django.urls import resolve

from apps.accounts.operations import api_token
from apps.cities.rules.content import Campaign
from apps.content.queries import live_content
from apps.game.queries.audit import audit
from apps.sprites.rules.avatars import Avatar
from apps.trade.operations.buying import place_bid
from apps.zoo.operations import actions
from tests.support.game import give_animal, new_zoo
from tests.support.races import PATIENCE_SECONDS
from tests.support.ranger import set_out
from tests.support.walking import belongings

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
# What would spoil the other routes' zoo or token is done to things of its own.
CONFIG = Template("""
headers = { Authorization = "Token $owner" }
phases.coverage.unexpected-methods = []
dictionaries.keys.values = $keys
dictionaries.numbers.values = $numbers
generation.dictionaries.string = { dictionary = "keys", probability = 0.6 }
generation.dictionaries.integer = { dictionary = "numbers", probability = 0.6 }

[parameters]
$ids

[[operations]]
include-operation-id = "sell_animal"
parameters = { "path.animal_id" = $spare_animal }

[[operations]]
include-operation-id = "rearrange"
parameters = { "body.piece" = "building", "body.piece_id" = $building }

[[operations]]
include-operation-id = "start_over"
headers = { Authorization = "Token $stranger" }

[[operations]]
include-operation-id = "revoke_token"
headers = { Authorization = "Token $leaver" }
""")
KEYS = ["rabbit", "duck", "gift_shop", "meadow", "potion", "bench", "burrow"]


def configuration(zoo, stranger):
    actions.grant(zoo.pk, 100_000, 10_000)
    ids, fields = belongings(zoo, [stranger])
    place_bid(stranger.pk, ids["lot_id"], 40)
    set_out(zoo)
    players = {"owner": zoo, "stranger": stranger, "leaver": new_zoo("leaver")}
    keys = [*KEYS, *live_content().table(Campaign), *live_content().table(Avatar)]
    return CONFIG.substitute(
        {role: api_token(each.owner) for role, each in players.items()},
        ids="\n".join(f'"path.{name}" = {json.dumps(value)}' for name, value in ids.items()),
        keys=json.dumps(keys),
        numbers=[0, 1, 2, 3, 4, 20, 50, fields["animal"], fields["item"], ids["city_id"]],
        building=ids["building_id"],
        spare_animal=give_animal(zoo, "rabbit").id,
    )


def actions_in(report):
    """Those that were sent, and those that the game carried out or refused by a rule."""
    tried, reached = set(), set()
    for entry in json.loads(report.read_text())["log"]["entries"]:
        request, status = entry["request"], entry["response"]["status"]
        if request["method"] == "POST":
            tried.add(route := resolve(urlsplit(request["url"]).path).route)
            if status in (200, 204, 409):
                reached.add(route)
    print(f"{len(reached)} of {len(tried)} actions reached the rules; not {tried - reached}")
    return tried, reached


def test_schemathesis_finds_no_server_error(live_server, zoo, stranger, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(configuration(zoo, stranger))
    call_command("spectacular", file=tmp_path / "schema.yaml")

    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", "--no-color"),
            "schema.yaml",
            f"--url={live_server.url}",
            f"--request-timeout={PATIENCE_SECONDS}",
            f"--checks={','.join(CHECKS)}",
            # Trying every bound of every field takes too long for each run.
            f"--phases={'coverage,fuzzing' if 'FUZZ_EXAMPLES' in os.environ else 'fuzzing'}",
            f"--max-examples={os.environ.get('FUZZ_EXAMPLES', 8)}",
            f"--seed={os.environ.get('FUZZ_SEED', 1)}",
            "--generation-database=none",
            "--report-har-path=requests.har",
            "--suppress-health-check=all",
        ],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
    )

    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert audit() == []
    tried, reached = actions_in(tmp_path / "requests.har")
    assert len(reached) > 0.85 * len(tried), tried - reached
