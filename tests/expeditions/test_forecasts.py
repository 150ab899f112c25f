from dataclasses import replace

import pytest

from apps.content.queries import live_content
from apps.expeditions.rules import loot
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.content import Rescue
from apps.expeditions.wording import chance
from apps.zoo.queries import estate_of
from tests.support.odds import fits
from tests.support.ranger import set_out


def test_animals_are_rescued_at_the_odds_shown(zoo):
    content, estate, area = live_content(), estate_of(zoo.pk), set_out(zoo).area
    lines = Rescue("duck", 50, 1), Rescue("rabbit", 40, 1)
    area = replace(area, kind=replace(area.kind, rescues=lines))
    odds = {line.species: each for line, each in loot.rescue_odds(content, area, 1).items()}
    assert odds == pytest.approx({"duck": 0.5, "rabbit": 0.2})

    found = (loot.rescue(estate, content, area, Battle(str(seed), [])) for seed in range(600))
    assert fits((animal and animal.species for animal in found), odds | {None: 0.3})


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "0%"), (0.004, "<\xa01%"), (0.35, "35%"), (0.998, "99%"), (1, "100%")],
)
def test_odds_are_never_rounded_to_a_certainty(share, words):
    assert chance(share) == words
