"""Plays a small seeded world, and keeps what this version stores of it: `make freeze`.

Run it once for each release. `--replace` is for a version that has not been released yet.
"""

import argparse
import gzip
import io
import json
import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

import django

KEPT = Path(__file__).parent


def this_version():
    return tomllib.loads((KEPT.parents[1] / "pyproject.toml").read_text())["project"]["version"]


def write(folder):
    from django.core.management import call_command
    from django.db import connection

    from apps.game.operations.setup import set_up
    from tests.versions import names, world

    call_command("migrate", verbosity=0)
    set_up(seed=1)
    world.play()

    folder.mkdir()
    (folder / "facts.json").write_text(json.dumps(world.facts(), indent=1) + "\n")
    call_command("export_save", world.PLAYER, stdout=(save := io.StringIO()))
    (folder / "save.json").write_text(json.dumps(json.loads(save.getvalue())) + "\n")
    call_command("export_content", pack := folder.with_name("content.json"))
    dump = "\n".join(connection.connection.iterdump())
    promised = "\n".join(names.public_names())
    texts = {"content.json": pack.read_text(), "sqlite.sql": dump, "names.txt": promised}
    for name, text in texts.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    call_command("backup", folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true")
    folder = KEPT / this_version()
    if not parser.parse_args().replace and folder.exists():
        sys.exit(f"{folder} exists. Raise the version, or pass --replace if it is unreleased.")

    with tempfile.TemporaryDirectory() as home:
        # Whatever the shell names, no real game is touched.
        for name in [*filter(lambda name: name.startswith("BUILAZOO_"), os.environ)]:
            del os.environ[name]
        os.environ |= dict.fromkeys(("DATABASE_URL", "EMAIL_URL", "REDIS_URL"), "")
        os.environ |= {"BUILAZOO_HOME": home, "DJANGO_SETTINGS_MODULE": "builazoo.settings"}
        django.setup()
        write(whole := Path(home, "kept"))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(whole, folder)
    print(f"Kept in {folder}.")


if __name__ == "__main__":
    main()
