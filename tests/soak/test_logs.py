from apps.soak.logs import unexplained_errors

FRAME = '  File "a.py", line 1\n    f()'


def logged(error):
    return f"Failed\nTraceback (most recent call last):\n{FRAME}\n{error}\n"


def test_only_errors_that_no_kill_explains_are_reported():
    cut = logged("IndexError: pop") + "\nDuring handling of the above exception:\n\n"
    cut += logged("psycopg.OperationalError: the connection is lost")
    deadlock = logged("django.db.utils.OperationalError: deadlock detected")
    assert unexplained_errors([cut + deadlock, logged("KeyError: 3") + deadlock]) == [
        "django.db.utils.OperationalError: deadlock detected (×2)\n" + FRAME,
        "KeyError: 3 (×1)\n" + FRAME,
    ]


def test_a_broken_pipeline_is_explained_only_by_a_cut():
    broken = "django.db.utils.OperationalError: cannot exit pipeline mode while busy"
    then = "\nDuring handling of the above exception:\n\n" + logged(broken)
    cut = logged("AdminShutdown: terminating connection due to administrator command") + then
    assert unexplained_errors([cut]) == []
    assert unexplained_errors([cut + logged("KeyError: 3") + then]) == [f"{broken} (×1)\n{FRAME}"]
