from builazoo.home import RESOURCES
from tests.support.processes import running


def test_a_name_that_the_terminal_cannot_write_is_escaped(tmp_path):
    with running(
        tmp_path,
        str(RESOURCES / "manage.py"),
        "shell",
        "-c",
        "print('Žofia')",
        PYTHONIOENCODING="ascii",
    ) as process:
        said, _ = process.communicate()

    assert (process.returncode, said.splitlines()[-1]) == (0, r"\u017dofia")
