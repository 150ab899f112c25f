"""The figures on alleles and traits, and their charts."""

from collections import Counter

from apps.content.queries import live_content, live_tables
from apps.game.operations.tick import run_tick
from apps.simulation.comparison import Side
from apps.simulation.lineages import Lineages
from apps.simulation.rangers import Rangers
from apps.simulation.report.figures import Figures
from apps.simulation.survey import Survey
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal, Zoo
from tests.support.stud import baby_of, stud


def test_a_run_follows_alleles_generations_and_rare_lots(zoo):
    Animal.objects.all().delete()
    Zoo.objects.update(sale_slots=3)
    lineages, survey = Lineages(), Survey(live_content(), ticks=1)
    best, worst = stud(zoo, "black", "black", "2" * 18), stud(zoo, "common", "common", "0" * 18)
    child = baby_of(zoo, best, worst)
    stranger = stud(zoo, "common", "albino", "1" * 18)
    Animal.objects.filter(pk=child.id).update(tested=True, inbreeding=0.25)
    for animal in best, child, stranger:
        list_animal(zoo.pk, animal.id, Terms(100))
    survey.note(run_tick())

    assert lineages.results() == {
        **{"rare_alleles": 100 * 4 / 8, "rare_coats": 25, "trait_points": 18},
        **{"stars": 3, "inbreeding": 25 / 4},
        "generations": [
            {"generation": 0, "animals": 3, "trait_points": 18},
            {"generation": 1, "animals": 1, "trait_points": 18},
        ],
        "auctioned": {"rare_coats": 1, "tested_carriers": 1},
    }
    run = {"zoos": 1, "level": 1, "expeditions": 0, "deaths": Counter()}
    run |= survey.results(Rangers(live_content(), [])) | {"bloodlines": lineages.results()}
    charts = {each.title: each.rows for each in Figures([Side(live_tables(), [run])], []).charts()}
    assert charts["Rare alleles"] == [("1", ["50%"])]
    assert charts["Trait points"] == [("1", ["18"])]
    assert charts["Trait points by generation"][1] == ("Generation 1", ["18"])
    assert charts["Rare animals at auction"] == [("Rare coats", ["1"]), ("Tested carriers", ["1"])]
