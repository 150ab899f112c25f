from django.template.loader import render_to_string
from django.utils import translation

from apps.simulation.comparison import Side
from apps.simulation.report.headlines import headlines
from apps.wording.charts import bar_chart, line_chart


def side(*births):
    quiet = {"zoos": 1, "takings": 10, "money": {}, "deaths": {}, "sales": 0, "expeditions": 0}
    quiet["samples"] = [{"welfare": 50}]
    return Side({}, [quiet | {"births": count} for count in births])


def test_bars_are_to_scale_and_a_missing_figure_is_not_zero():
    chart = bar_chart("", "", "", [("Both", [100, 50]), ("One", [None, 0])])

    assert [bar.width for bar in chart.bars] == [260, 130, 0, 0]
    assert chart.rows == [("Both", ["100", "50"]), ("One", ["—", "0"])]


def test_french_numbers_stay_out_of_coordinates():
    with translation.override("fr"):
        chart = line_chart("", "", "", [(3, [2.5]), (6, [4])])
        page = render_to_string("studio/simulations/chart.html", {"chart": chart, "sides": ["A"]})

    assert 'points="290,87 496,12 "' in page
    assert "<td>2,5</td>" in page


def test_a_headline_counts_the_seeds_that_agree():
    assert headlines([side(10, 10, 10), side(4, 5, 12)]) == [
        "Births: down from 10 to 7 with the draft. Seeds that agree: 2 out of 3."
    ]
