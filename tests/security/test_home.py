"""Only its owner reads the game's home."""

import stat

from tests.support.processes import running
from tests.support.races import PATIENCE_SECONDS

WRITE = "from django.db import connection; connection.cursor().execute('CREATE TABLE t (c)')"


def modes_after_a_command(folder):
    with running(folder, "-m", "builazoo", "shell", "--command", WRITE) as process:
        said, _ = process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == 0, said
    home = folder / "home"
    paths = home, home / "builazoo.sqlite3", home / "secret_key"
    return [stat.S_IMODE(path.stat().st_mode) for path in paths]


def test_a_home_that_others_could_read_is_shut(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home").chmod(0o755)
    (tmp_path / "home/builazoo.sqlite3").touch(0o644)
    assert modes_after_a_command(tmp_path) == [0o700, 0o600, 0o600]


def test_a_folder_that_serves_others_stays_open_but_not_the_games_files(tmp_path):
    (tmp_path / "home/photos").mkdir(parents=True)
    (tmp_path / "home").chmod(0o755)
    assert modes_after_a_command(tmp_path) == [0o755, 0o600, 0o600]
