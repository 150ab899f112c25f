import ast
import inspect
import re

from apps.genetics.models import GeneticsTuning
from apps.handbook import bloodlines
from apps.handbook import topics as handbook
from apps.trade.models import AuctionTuning
from apps.zoo.models import Danger, HabitatTuning
from tests.support.api import Caller
from tests.support.pages import text_of
from tests.support.ranger import republish


def test_the_help_follows_what_is_published_on_the_page_and_in_the_api(owner, zoo):
    assert "a fee of 5%, and has 12 h to refuse" in text_of(owner.get("/help/"))

    Danger.objects.filter(key="hunger").update(ticks=7 * 1440)
    republish(AuctionTuning, seller_fee=0.08, answer_ticks=180)

    page, topics = text_of(owner.get("/help/")), Caller(zoo.owner).read("help/")
    assert "a fee of 8%, and has 3 h to refuse" in page
    assert all(line in page for topic in topics for line in topic["lines"])
    assert topics[-1]["entries"][-1]["value"] == "7 d"


def test_the_help_on_habitats_follows_what_is_published(owner):
    republish(HabitatTuning, room_weight=70, far_appeal=0.5, halving_steps=8, thriving_welfare=70)

    page = text_of(owner.get("/help/"))

    assert "After 8 steps an animal counts for 75%, and never for less than 50%." in page
    assert "mean welfare reaches 70." in page
    # Beside weights of 20, 15, 20 and 15.
    assert "With 30% of them, nothing. 50%" in page


def test_the_help_on_bloodlines_follows_what_is_published(owner):
    chances = {"lab_carrier_chance": 0.2, "rescue_allele_chance": 0.5, "mutation_chance": 0.004}
    republish(GeneticsTuning, **chances, inbred_fertility=4, inbred_hardiness=1)

    page = text_of(owner.get("/help/"))

    assert "animals carry one, and 75% of rescues show or carry one. In 0.4% of births" in page
    assert "keeps 50% of its breeding speed, and 80% of its range" in page


def test_no_sentence_of_the_help_holds_a_number_of_its_own():
    nodes = ast.walk(ast.parse(inspect.getsource(handbook) + inspect.getsource(bloodlines)))
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    assert [text for text in texts if re.search(r"\d", text)] == []
