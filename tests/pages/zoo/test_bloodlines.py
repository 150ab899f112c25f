"""An animal's panel and its own page."""

import html
import re

import pytest
from django.urls import reverse

from apps.genetics.rules.heredity import Genome
from apps.pages.genes import share
from apps.pages.pair_odds import odds_of
from apps.pages.zoo.presenters.bloodline import suitors
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.zoo.models import Animal, Pair
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source, block
from tests.support import worlds
from tests.support.breeder import ALBINO, BLACK, CARRIER, couple, grow_up, next_baby, rabbit
from tests.support.game import STARTER_CELLS, new_zoo
from tests.support.pages import (
    MOST_QUERIES,
    confirm,
    post,
    queries_of,
    question_on,
    send,
    set_ground,
    text_of,
    told,
)
from tests.support.sandbox import Sandbox

TUNING = {
    **{"stature_appeal": 0.3, "stature_size": 0.2, "fertility_speed": 0.5, "hardiness_range": 0.5},
    **{"inbred_fertility": 2, "inbred_hardiness": 1, "star_appeal": 0, "star_price": 1.5},
    **{"two_stars": 13, "three_stars": 16, "four_stars": 21, "five_stars": 26, "test_points": 10},
}


@pytest.fixture
def world(db):
    return worlds.fixed_world(
        genetics_tuning={"default": TUNING},
        species={"rabbit": {"coldest": 8, "ideal_temperature": 18, "hottest": 30}},
    )


def page_of(owner, animal, **query):
    return owner.get(reverse("bloodline", args=[animal.id]), query)


def part(page, name):
    """The words of one section."""
    markup = re.search(rf'<section id="{name}".*?</section>', page.text, re.S)[0]
    return " ".join(re.sub(r"<[^>]*>", " ", markup).split())


def listed(page):
    suited = page.text.partition('id="unsuited"')[0]
    return [int(each) for each in re.findall(r'id="suitor-(\d+)"', suited)]


def on_sale(zoo, name, genome=None, **details):
    animal = rabbit(zoo, name, genome=genome, **details)
    return animal, list_animal(zoo.pk, animal.id, Terms(200))


def test_the_panel_says_what_each_trait_does_for_this_animal(owner, zoo):
    ada, _ = couple(zoo, Genome(genes="2" * 6 + "0" * 6 + "2" * 6))
    text = text_of(owner.get(f"/zoo/?animal={ada.id}"))

    assert "Stature 12/12 Size ×1.20, appeal ×1.30. Fertility" in text
    assert "Fertility 0/12 Breeding speed ×0.50." in text
    # Half as far again from the ideal of 18, on the trait and among its needs.
    assert "Hardiness 12/12 It lives at 3 °C to 36 °C." in text
    assert "Lives at 3 °C to 36 °C" in text
    assert "The parents' fertility ×0.75 Inbred parents ×1.00" in text
    assert "Coats, stature and stars ×1.15" in text_of(owner.get("/zoo/"))


def test_the_panel_says_what_inbreeding_costs_and_who_bred_it(owner, zoo):
    couple(zoo)
    Animal.objects.filter(pk=(baby := next_baby(zoo)).id).update(inbreeding=0.25)
    text = text_of(owner.get(f"/zoo/?animal={baby.id}"))
    assert "Inbred at 25%: breeding speed ×0.67, range of temperature ×0.80." in text
    assert "Bred by owner's zoo." in text


def test_a_test_tells_the_carried_coat_and_is_paid_once(owner, zoo):
    ada, _ = couple(zoo, CARRIER)
    points, url = estate_of(zoo.pk).zoo.research, reverse("reveal_genes", args=[ada.id])
    before = text_of(page_of(owner, ada)) + text_of(owner.get(f"/zoo/?animal={ada.id}"))
    assert "Test Ada (research points: 10)" in before
    assert "Albino" not in before

    assert told(send(owner, url, shown_points=10)) == "Ada carries “Albino”!"
    assert "it shows “Common” and carries “Albino”" in text_of(page_of(owner, ada))
    assert told(send(owner, url, shown_points=10)) == "Ada has already been tested."
    assert estate_of(zoo.pk).zoo.research == points - 10


def test_a_favourite_is_marked_and_unmarked(owner, zoo):
    ada, _ = couple(zoo)
    for on in (1, 1, 0):
        post(owner, reverse("favour", args=[ada.id]), on=on)
        assert estate_of(zoo.pk).animal(ada.id).favourite == on
        assert ('aria-label="Favourite"' in page_of(owner, ada).text) == on


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "a\x07b"])
def test_a_bad_name_is_refused_with_the_rule(owner, zoo, name):
    ada, _ = couple(zoo)
    response = send(owner, reverse("name_animal", args=[ada.id]), name=name)
    assert told(response) == "An animal's name has 1 to 24 visible characters."
    assert estate_of(zoo.pk).animal(ada.id).name == "Ada"


def test_a_name_with_markup_stays_text(owner, zoo):
    ada, ben = couple(zoo, BLACK, ALBINO)
    name = '"><em>{name}%s'
    post(owner, reverse("name_animal", args=[ada.id]), name=name)
    baby, third = next_baby(zoo), rabbit(zoo, "Cy", (5, 2))
    asked = send(owner, reverse("choose_mate", args=[ben.id]), mate=third.id).url

    pages = [page_of(owner, each) for each in (ada, ben, baby)]
    for page in *pages, owner.get(f"/zoo/?animal={ada.id}"), owner.get(asked):
        assert "<em>" not in page.text
        assert name in text_of(page)


def test_odds_use_only_what_is_known(owner, zoo):
    ada, ben = couple(zoo, CARRIER, CARRIER)
    odds = part(page_of(owner, ada), "odds")
    assert "75% Common ? 25% Unknown" in odds
    assert "Neither parent is tested." in odds

    post(owner, reverse("reveal_genes", args=[ada.id]))
    assert "Ben is not tested." in part(page_of(owner, ada), "odds")

    post(owner, reverse("reveal_genes", args=[ben.id]))
    odds = part(page_of(owner, ada), "odds")
    assert "75% Common 2 in 3 carry “Albino” 25% Albino" in odds
    assert "Unknown" not in odds
    # 36 even draws: 21 to 25 good ones have a chance of 19.7 %, and more of 0.6 %.
    assert "4★ 19.7% 5★ 0.6% A baby would not be inbred." in odds


def test_a_mutation_is_set_apart_from_what_the_parents_pass_on():
    box = Sandbox(genetics_tuning={"default": {"mutation_chance": 0.004}})
    black = box.put("rabbit", 1, 2, genome=BLACK, tested=True)
    odds = odds_of(box.content, black, box.put("rabbit", 2, 2, tested=True))
    [common] = odds.coats
    # It is not common only if its one common allele mutates: half of 4 in 1,000.
    assert (common.chance, common.carriers) == ("99.8%", ["All carry “Black”"])
    assert (odds.mutation, odds.hidden, odds.doubt) == ("0.2%", "", "")


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0002, "< 0.1%"), (0.0625, "6.2%"), (0.9999, "> 99.9%"), (1 - 1e-15, "100%")],
)
def test_a_chance_reads_as_nil_or_certain_only_if_it_is(chance, text):
    assert share(chance).replace("\xa0", " ") == text


def test_choosing_a_mate_says_what_is_lost_first(owner, zoo):
    ada, _ = couple(zoo)
    cy = rabbit(zoo, "Cy", (2, 2))
    Pair.objects.update(progress=0.4)
    assert "Pair them" in part(page_of(owner, ada), "suitors")

    asked = owner.get(send(owner, reverse("choose_mate", args=[ada.id]), mate=cy.id).url)
    assert "Ben will lose its partner." in question_on(asked)
    assert "Ada and Ben lose their progress towards a birth: 40%." in question_on(asked)

    confirm(owner, asked)
    assert [(p.first_id, p.second_id, p.progress) for p in Pair.objects.all()] == [
        (ada.id, cy.id, 0)
    ]
    assert "Its babies with Cy" in part(page_of(owner, ada), "odds")


def test_a_starter_s_new_mate_is_not_said_to_lose_the_first_baby_s_progress(owner, zoo):
    ada, ben = couple(zoo)
    Animal.objects.filter(pk__in=[ada.id, ben.id]).update(source=Source.SHELTER)
    cy = rabbit(zoo, "Cy", (2, 2))
    Pair.objects.update(progress=0.4)

    asked = owner.get(send(owner, reverse("choose_mate", args=[ada.id]), mate=cy.id).url)
    assert "Ben will lose its partner." in question_on(asked)
    assert "lose their progress" not in question_on(asked)

    confirm(owner, asked)
    assert list(Pair.objects.values_list("second_id", "progress")) == [(cy.id, 0.4)]


def test_the_question_names_whom_a_partner_would_turn_to(owner, zoo):
    ada, _ = couple(zoo)
    cy, _ = rabbit(zoo, "Cy", (2, 2)), rabbit(zoo, "Di", (5, 2))
    asked = owner.get(send(owner, reverse("choose_mate", args=[ada.id]), mate=cy.id).url)
    assert "Ben will lose its partner, and pair with Di." in question_on(asked)


def test_a_mate_that_is_not_a_neighbour_is_refused(owner, zoo):
    ada, _ = couple(zoo)
    url = reverse("choose_mate", args=[ada.id])
    assert "Move it next to" in told(send(owner, url, mate=rabbit(zoo, "Cy", (1, 5)).id))
    assert send(owner, url, mate=10**30).status_code == 404


def test_suitors_are_ranked_and_each_has_its_next_step_or_its_reason(owner, zoo, stranger):
    ada, ben = couple(zoo, CARRIER, tested=True)
    child = next_baby(zoo)
    carrier = rabbit(zoo, "Cy", (1, 5), CARRIER, tested=True)
    albino, lot = on_sale(stranger, "Di", ALBINO, tested=True)
    far = new_zoo("far")
    hidden, _ = on_sale(far, "Ed", ALBINO)
    Site.objects.filter(pk=far.site_id).update(x=90_000)

    page = page_of(owner, ada)
    assert listed(page) == [albino.id, carrier.id, ben.id]
    said = part(page, "suitors")
    assert re.search(r"Di At auction for \$200.*Albino 50%.*Cy In your zoo.*Albino 25%", said)
    assert re.search(f"{child.name} .* It cannot breed with its parent or its child.", said)
    assert f'href="/lots/{lot.id}/"' in page.text
    assert f'href="/zoo/?animal={carrier.id}&amp;move=1&amp;to=' in page.text
    assert "Its babies with Di" in text_of(page_of(owner, ada, **{"with": albino.id}))
    assert "Its babies with Ben" in text_of(page_of(owner, ada, **{"with": hidden.id}))


def steps_on(page, words):
    return set(re.findall(rf'href="/zoo/\?([^"]*)">{words}<', html.unescape(page.text)))


def test_a_distant_suitor_is_offered_the_safe_cell_beside_the_animal(owner, zoo):
    ada, _ = couple(zoo)
    cy = rabbit(zoo, "Cy", (1, 5))
    set_ground(zoo, set(block(2, 2, 3, 2)) - set(STARTER_CELLS), "desert", 60)
    assert steps_on(page_of(owner, ada), "Move Cy") == {f"animal={cy.id}&move=1&mate={ada.id}"}

    set_ground(zoo, [(4, 3)], "prairie", 18)
    page = page_of(owner, ada)
    [step] = steps_on(page, "Bring Cy alongside")
    assert step == f"animal={cy.id}&move=1&to=4_3&mate={ada.id}"

    back = f"{reverse('bloodline', args=[cy.id])}?with={ada.id}#odds"
    assert f'name="next" value="{back}"' in owner.get(f"/zoo/?{step}").text


def test_an_animal_that_waits_goes_to_its_suitor(owner, zoo):
    couple(zoo)
    cy = rabbit(zoo, "Cy")
    page = page_of(owner, cy)
    assert "Move Ada" not in text_of(page)
    [step, *_] = steps_on(page, "Bring Cy alongside")
    assert step.startswith(f"animal={cy.id}&move=1&to=")


def test_an_untested_carrier_ranks_and_reads_like_any_other(owner, zoo):
    ada, _ = couple(zoo, ALBINO, tested=True)
    cy, _ = rabbit(zoo, "Cy", (1, 5)), rabbit(zoo, "Di", (2, 5))
    before = text_of(page_of(owner, ada, **{"with": cy.id}))
    Animal.objects.filter(pk=cy.id).update(carried="albino", genes="20" * 9)
    assert text_of(page_of(owner, ada, **{"with": cy.id})) == before


def test_a_crowded_market_is_cut_short_but_not_of_its_rarest(owner, zoo, stranger, monkeypatch):
    monkeypatch.setattr(suitors, "MOST_WEIGHED", 2)
    monkeypatch.setattr(suitors, "MOST_SHOWN", 1)
    ada, ben = couple(zoo, CARRIER, tested=True)
    on_sale(stranger, "Cy")
    on_sale(new_zoo("second"), "Di")
    albino, _ = on_sale(new_zoo("third"), "Ed", ALBINO)

    assert listed(page_of(owner, ada)) == [albino.id, ben.id]
    assert len(queries_of(owner, reverse("bloodline", args=[ada.id]))) <= MOST_QUERIES


def test_the_tree_marks_the_ancestors_that_two_lines_share(owner, zoo):
    ada, ben = couple(zoo, BLACK)
    grow_up(zoo, first := next_baby(zoo))
    actions.place_animal(zoo.pk, first.id, 1, 4)
    second = next_baby(zoo)
    # As if it had been born in another zoo, of the same parents.
    Animal.objects.filter(pk=second.id).update(origin="zoo 999", source=Source.ZOO)
    grow_up(zoo, second)
    actions.place_animal(zoo.pk, second.id, 2, 4)
    odds = part(page_of(owner, first), "odds")
    assert "a baby would be inbred at 25%" in odds
    assert "In both their trees: Ada, Ben." in odds

    baby = next_baby(zoo)
    post(owner, reverse("name_animal", args=[ben.id]), name="Benjamin")

    tree = part(page_of(owner, baby), "family")
    assert re.findall(r"(\w+) [★ ]+(Black )?Shared ancestor (\w)", tree) == 2 * [
        ("Ada", "Black ", "A"),
        ("Benjamin", "", "B"),
    ]
    assert "Its parents are unknown." in part(page_of(owner, ada), "family")
