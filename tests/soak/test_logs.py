from apps.soak.logs import unexplained_errors


def logged(error):
    return f'Failed\nTraceback (most recent call last):\n  File "a.py", line 1\n    f()\n{error}\n'


def test_only_errors_that_no_kill_explains_are_reported():
    cut = logged("IndexError: pop") + "\nDuring handling of the above exception:\n\n"
    cut += logged("psycopg.OperationalError: the connection is lost")
    deadlock = logged("django.db.utils.OperationalError: deadlock detected")
    assert unexplained_errors([cut + deadlock, logged("KeyError: 3") + deadlock]) == [
        "django.db.utils.OperationalError: deadlock detected (×2)",
        "KeyError: 3 (×1)",
    ]
