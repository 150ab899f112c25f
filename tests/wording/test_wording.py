import ast
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest
from django.utils import translation

import apps
from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message
from apps.wording import messages
from apps.wording.formats import figure, money, real_time
from apps.zoo.rules.messages import JournalCode, LedgerCode, ZooEvent
from tests.support.content import fixed_content

SOURCE = Path(apps.__file__).parent
# Other parameters take a number.
SAMPLES = {
    "biome": "forest",
    "building": "food",
    "campaign": "radio",
    "cause": "hunger",
    "coat": "albino",
    "consumable": "bandage",
    "contract": "mascot",
    "decoration": "bench",
    "element": "fire",
    "news": "national_day",
    "objective": "first_birth",
    "obstacle": "NO_MATE",
    "other": "duck",
    "site": "Rivemont",
    "skill": "heave",
    "species": "fox",
    "status": "poison",
    "title": "guide",
    "words": ["News", "Nouvelles"],
    "zone": "meadow",
}

for path in SOURCE.glob("*/rules/*.py"):
    import_module(f"apps.{path.parts[-3]}.rules.{path.stem}")


def families(base):
    return [each for child in base.__subclasses__() for each in (child, *families(child))]


def placeholders(message):
    names = {name for _, name, _, _ in Formatter().parse(message.value) if name}
    # A designer's sentence names the city.
    return names | {"site"} if "news" in names else names


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_message_formats_with_its_parameters(language):
    content = fixed_content()
    with translation.override(language):
        for message in (message for family in families(Message) for message in family):
            params = {name: SAMPLES.get(name, 7) for name in placeholders(message)}
            said = messages.say(message, params, content)
            assert "{" not in said
            assert ("Rivemont" in said) == ("site" in params), message
            assert ("7" in said) >= (7 in params.values()), message


def test_whoever_raises_or_records_a_message_gives_its_parameters():
    known = {
        family.__name__: family for base in (RefusalCode, JournalCode) for family in families(base)
    }
    checked = 0
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(
                    ast.Name("Refusal") | ast.Attribute(attr="record"),
                    [ast.Attribute(ast.Name(family), code)],
                    keywords,
                ) if family in known:
                    given = {keyword.arg for keyword in keywords}
                    if None in given:  # **animal.named
                        given |= {"name", "species"}
                    assert placeholders(known[family][code]) <= given, f"{path}:{call.lineno}"
                    checked += 1
    assert checked > 40


@pytest.mark.parametrize("base", [RefusalCode, JournalCode, LedgerCode])
def test_a_code_names_one_message(base):
    codes = Counter(code for family in families(base) for code in family.__members__)
    assert [code for code, count in codes.items() if count > 1] == []
    # Two members with one sentence would silently share the first one's code.
    assert [base.with_code(code).name for code in codes] == list(codes)


def test_a_name_stays_as_it_was_written():
    params = {"name": "{species} %s", "species": "fox", "cause": "hunger"}
    assert (
        messages.say(ZooEvent.DIED, params, fixed_content()) == "{species} %s (Fox) died: hunger."
    )


def test_content_and_figures_follow_the_readers_language():
    with translation.override("fr"):
        assert "Renard" in messages.say(ZooEvent.SHELTER_PAIR, {"species": "fox"}, fixed_content())
        assert figure(1234.56, 1) == "1\xa0234,6"


@pytest.mark.parametrize(("coins", "text"), [(1234567, "$1,234,567"), (-5, "−$5"), (-0.4, "$0")])
def test_money(coins, text):
    assert money(coins) == text


@pytest.mark.parametrize(
    ("seconds", "ticks", "text"),
    [
        (60, -3, "0 s"),
        (10, 7, "1 min 10 s"),
        (60, 61, "1 h 1 min"),
        (60, 2881, "2 d"),
        (60, 3000, "2 d 2 h"),
    ],
)
def test_ticks_are_told_in_real_time(settings, seconds, ticks, text):
    settings.TICK_SECONDS = seconds
    assert real_time(ticks) == text
