import pytest

from apps.studio.rules.mission_warnings import mission_warnings
from tests.support.content import fixed_content

NEVER_DRAWN = {"contracts": {"mascot": {"weight": 0}}}
BENCH_AS_PRIZE = {"programme_tuning": {"default": {"prizes": [{"decoration": "bench"}]}}}


@pytest.mark.parametrize(
    ("changes", "warned"),
    [
        (NEVER_DRAWN, [("mascot", "weight")]),
        (NEVER_DRAWN | {"contract_answers": {"seized_home": {"sequel": "mascot"}}}, []),
        (BENCH_AS_PRIZE, [("default", "prizes")]),
        (BENCH_AS_PRIZE | {"decorations": {"bench": {"prize": True}}}, []),
    ],
)
def test_a_letter_that_never_comes_and_a_prize_that_all_have_are_pointed_out(changes, warned):
    assert [(e.key, e.field) for e in mission_warnings(fixed_content(**changes))] == warned
