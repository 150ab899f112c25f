from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.pages.drawing.fences import HANDRAIL, fences, look_of, runs
from apps.pages.drawing.picture import picture
from apps.zoo.rules.habitats.content import FenceStyle
from tests.support.content import fixed_content
from tests.support.drawing import sketch

maps = st.lists(st.text("pfw", min_size=5, max_size=5), min_size=2, max_size=5).map(
    lambda rows: "T" + " ".join(rows)[1:]
)


def lines(grounds):
    return {tuple(run.line) for run in runs(grounds)}


def test_a_rectangle_has_four_runs_set_back_from_its_walkways():
    assert lines(sketch("Tpp")) == {
        (1.17, 0.17, 2.83, 0.17),
        (1.17, 0.83, 2.83, 0.83),
        (1.17, 0.17, 1.17, 0.83),
        (2.83, 0.17, 2.83, 0.83),
    }


@given(maps)
@settings(max_examples=40, derandomize=True, deadline=None)
def test_fences_have_no_loose_end(rows):
    ends = Counter(end for line in lines(sketch(rows)) for end in (line[:2], line[2:]))
    assert set(ends.values()) == {2}


@given(maps)
@settings(max_examples=15, derandomize=True, deadline=None)
def test_nothing_is_painted_over_what_stands_in_front_of_it(rows):
    zoo = sketch(rows, [("rabbit", 2, 2), ("fox", 4, 1)], [("statue", 3, 2)], visitors=8)
    figures = picture(zoo.estate, zoo.content).figures
    assert len({each.id for each in figures}) == len(figures)
    assert not any(later.stance.is_behind(one.stance) for one, later in combinations(figures, 2))


def test_an_amenity_stands_outside_the_fence_and_enrichment_inside():
    assert lines(sketch("Tppp", decorations=[("bench", 4, 1)])) == lines(sketch("Tpp"))
    assert lines(sketch("Tppp", decorations=[("feeder", 4, 1)])) == lines(sketch("Tppp"))


def test_no_fence_passes_under_an_animal_that_straddles_two_habitats():
    between = {(1.83, 0.17, 1.83, 0.83), (2.17, 0.17, 2.17, 0.83)}
    assert between <= lines(sketch("Tpf"))
    assert not between & lines(sketch("Tpf", [("camel", 2, 1)]))


def test_a_footbridge_has_a_handrail_on_each_side():
    zoo = sketch("Twwww wwwww wwpww wwwww", [("rabbit", 3, 3)])
    assert len([run for run in runs(zoo) if run.look == HANDRAIL]) >= 2


def test_a_biome_without_a_fence_has_rails_on_land_and_a_rope_on_water():
    content = fixed_content()
    styles = [look_of(content, key).style for key in ("prairie", "forest", "salt_water")]
    assert styles == ["pickets", "rails", "rope"]
    retired = fixed_content(fences={"prairie": {"retired": True}})
    assert look_of(retired, "prairie").style == "rails"


@pytest.mark.parametrize("style", FenceStyle)
def test_every_style_is_drawn_low_and_in_the_designers_colour(style):
    zoo = sketch("Tp")
    zoo.content = fixed_content(fences={"prairie": {"style": style, "colour": "#0000ff"}})
    strokes = [stroke for panel in fences(zoo, None)[1] for stroke in panel.strokes]
    tops = [float(each.path.split()[1].split("H")[0]) + float(each.width) / 2 for each in strokes]
    assert max(tops) < 4
    assert any(each.colour.startswith("#0000") for each in strokes)
