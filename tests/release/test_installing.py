"""The game as it is installed: from a wheel or a git URL, and run away from the checkout."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests
from packaging.requirements import Requirement

from builazoo.home import CODE_FOLDER
from tests.support.game import PASSWORD
from tests.support.processes import greeting, running, stop
from tests.support.races import PATIENCE_SECONDS, wait_until

# Nothing may lead back to the checkout, nor to the data of whoever runs the tests.
ISOLATED = {"PYTHONPATH": "", "BUILAZOO_HOME": ""}
PIP = sys.executable, "-m", "pip"
OFFLINE = "--no-deps", "--no-index", "--no-cache-dir"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | ISOLATED)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def needed_by(distribution, extras=(), seen=None):
    seen = set() if seen is None else seen
    for need in map(Requirement, distribution.requires or ()):
        applies = not need.marker or any(need.marker.evaluate({"extra": e}) for e in ("", *extras))
        if applies and (key := (need.name, *need.extras)) not in seen:
            seen.add(key)
            yield (found := metadata.distribution(need.name))
            yield from needed_by(found, need.extras, seen)


def from_the_source_archive(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CODE_FOLDER)


def from_a_git_url(folder):
    """As `pip install` clones and builds it. The repository is new, with today's files."""
    run("git", "init", "--bare", repository := folder / "builazoo.git")
    git = "git", "--git-dir", repository, "--work-tree", CODE_FOLDER
    run(*git, "add", "--all", CODE_FOLDER)
    author = "-c", "user.name=Test", "-c", "user.email=test@zoo.example"
    run(*git, *author, "commit", "--no-verify", "--no-gpg-sign", "--message", "All")
    url = f"git+{repository.as_uri()}"
    run(*PIP, "wheel", *OFFLINE, "--no-build-isolation", "--wheel-dir", folder, url)


def install(folder, build):
    """With no download: it is lent our copy of the dependencies that it declares, and no other."""
    home = folder / "venv"
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    build(folder)
    [wheel] = folder.glob("*.whl")
    run(*PIP, "--python", home / "bin" / "python", "install", *OFFLINE, "--no-compile", wheel)

    [game] = metadata.distributions(path=[str(packages)])
    for dependency in needed_by(game):
        for name in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(dependency.locate_file(name))
    return home / "bin", packages


def contents(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.stat().st_mtime_ns for path in paths if path.suffix != ".pyc"}


@pytest.mark.parametrize(
    "build",
    [
        from_the_source_archive,
        pytest.param(from_a_git_url, marks=[pytest.mark.git, pytest.mark.slow]),
    ],
)
def test_the_installed_game_plays_in_french_and_writes_only_to_its_data_folder(tmp_path, build):
    commands, packages = install(tmp_path, build)
    game, data = (packages / "apps", packages / "builazoo"), tmp_path / "data"
    installed = contents(*game)
    project = tomllib.loads((CODE_FOLDER / "pyproject.toml").read_text())["project"]
    assert run(commands / "builazoo", "--version") == f"{project['version']}\n"

    command = commands / "builazoo", "play", "--port", "0"
    where = ISOLATED | {"HOME": str(data), "XDG_DATA_HOME": str(data)}
    with (
        running(tmp_path, *command, python=commands / "python", **where) as play,
        requests.Session() as browser,
    ):
        address = re.search(r"Play at (\S+)", greeting(play))[1]
        browser.trust_env, browser.headers["Accept-Language"] = False, "fr"

        def get(path):
            answer = browser.get(urljoin(address, path), timeout=PATIENCE_SECONDS)
            assert answer.status_code == 200, path
            return answer

        assert "Ouvrez votre zoo" in get("/sign-up/").text
        fields = {"username": "ada", "zoo_name": "Fern Park", "password": PASSWORD}
        fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
        zoo = browser.post(f"{address}sign-up/", fields, timeout=PATIENCE_SECONDS).text
        assert "Fern Park" in zoo

        pages = zoo + "".join(get(path).text for path in ("/world/", "/admin/login/"))
        assets = set(re.findall(r'(?:href|src)="(/[^"#]+\.(?:css|js|svg))', pages))
        assert {Path(asset).suffix for asset in assets} == {".css", ".js", ".svg"}
        assert all(get(asset).content for asset in assets)
        wait_until(lambda: get("/healthz").json()["tick"] >= 2)
        assert stop(play, signal.SIGINT) == (0, "")

    assert contents(*game) == installed
    assert len(list(data.rglob("builazoo/builazoo.sqlite3"))) == 1
