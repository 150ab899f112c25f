import json

from tests.support.operators import run


def causes():
    return [each["cause"] for each in json.loads(run("status", "--json")[0])["falling_behind"]]


def test_status_tells_of_a_push_that_no_worker_has_sent_in_five_minutes(phone, tell, clock, later):
    run("pause")
    tell()
    clock.shift(4 * 60)
    assert causes() == []
    clock.shift(2 * 60)
    assert causes() == ["pushes"]
    later()
    assert (causes(), len(phone.pushes)) == ([], 1)
