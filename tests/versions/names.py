"""The names that a release promises, one a line."""

import re

from django.core.management import BaseCommand, get_commands, load_command_class
from drf_spectacular.generators import SchemaGenerator

from apps.content.registry import content_models
from apps.core.rules.refusals import RefusalCode
from apps.expeditions.rules.messages import BattleLogCode
from apps.game.operations.phases import PHASES
from apps.operators.rules.messages import LogbookCode
from apps.zoo.rules.messages import JournalCode, LedgerCode
from builazoo.home import CODE_FOLDER
from tests.support.walking import every_route

# Listed by a release, though no program could meet it: only the dashboard gave it, as a sentence.
NEVER_PUBLIC = {"refusal OWN_ACCOUNT"}


def public_names():
    routes = (route.pattern for route in every_route())
    pages = (f"page {route}" for route in routes if not route.startswith(("api/", "admin/")))
    return sorted({*_commands(), *_variables(), *_api(), *_codes(), *_tables(), *pages})


def is_promised(name):
    """The list of 0.1.0 also holds Python's names and the admin's routes."""
    return not name.startswith(("python ", "page admin/")) and name not in NEVER_PUBLIC


def _commands():
    djangos = _flags(BaseCommand(), "any")
    for name, app in get_commands().items():
        if app.startswith("apps."):
            yield f"command {name}"
            flags = _flags(load_command_class(app, name), name) - djangos
            yield from (f"command {name} {flag}" for flag in flags)


def _flags(command, name):
    actions = command.create_parser("builazoo", name)._actions
    return {flag for action in actions for flag in action.option_strings}


def _variables():
    for path in (CODE_FOLDER / "builazoo" / "settings").glob("*.py"):
        for name in re.findall(r'\(\s*"(BUILAZOO_\w+|[A-Z]+_URL)"', path.read_text()):
            yield f"variable {name}"


def _api():
    schema = SchemaGenerator().get_schema(public=True)
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield f"{route} {operation['operationId']}"
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query":
                    yield f"{route}?{parameter['name']}"
    for name, component in schema["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in component.get("properties", ()))
        yield from (f"choice {name}.{value}" for value in component.get("enum", ()))


def _codes():
    families = {"refusal": RefusalCode, "journal": JournalCode, "ledger": LedgerCode}
    for family, base in families.items():
        for listed in base.__subclasses__():
            if listed.__module__.startswith("apps."):
                yield from (f"{family} {code}" for code in listed.__members__)
    yield from (f"logbook {code}" for code in LogbookCode.__members__)
    yield from (f"battle {code}" for code in BattleLogCode.__members__)
    yield from (f"phase {name}" for name in PHASES)


def _tables():
    yield from (f"table {name}" for name in content_models())
