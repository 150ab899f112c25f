"""What the screens say before and after a mission. Guide is the title at 20 prestige."""

import pytest
from django.urls import reverse

from apps.conservation.models import Programme
from apps.conservation.operations import release_animal
from apps.contracts.models import Contract
from apps.contracts.rules.state import Reward
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.game import give_animal, new_zoo
from tests.support.missions import end_the_week, give_contract, home_bred, prestige
from tests.support.pages import confirm, post, question_on, send, text_of, told
from tests.support.ranger import clear_zone, coins, zones_of
from tests.support.worlds import fixed_world


def test_a_sale_to_a_lab_names_the_missions_that_would_take_the_animal(zoo, owner):
    def asked(animal):
        return question_on(owner.get(send(owner, reverse("sell", args=[animal.id])).url))

    give_contract(zoo)
    bred, bought = asked(home_bred(zoo)), asked(give_animal(zoo, "rabbit"))

    assert "“Mascot” asks for such an animal." in bred
    assert "programme would give you points" in bred
    assert "Mascot" not in bought
    assert "programme" not in bought


def test_a_letter_gives_the_relation_so_far_and_its_answer_a_new_title(zoo, owner):
    contract = give_contract(zoo, "decide", "", Reward("mascot_gift", 22, 25, research=7))
    assert "+25 (now 0; twinned at 100)" in text_of(owner.get("/contracts/"))

    url = reverse("answer_contract", args=[contract.pk])
    answered = post(owner, url, key="mascot_gift", shown_points=-7)

    assert told(answered) == "Thank you! Prestige: +22. You have a new title: Guide! Research: +7."


@pytest.mark.parametrize(("purse", "asks"), [(400, False), (399, True)])
def test_an_answer_asks_before_it_takes_over_a_quarter_of_the_purse(zoo, owner, purse, asks):
    actions.grant(zoo.pk, coins=purse - coins(zoo))
    contract = give_contract(zoo, "decide", "", Reward("seized_home", 5, coins=-100))

    url = reverse("answer_contract", args=[contract.pk])
    page = owner.get(send(owner, url, key="seized_home", shown_coins=100).url)

    assert prestige(zoo) == (0 if asks else 5)
    if asks:
        assert "Pay $100?" in question_on(page)
        confirm(owner, page)
    assert coins(zoo) == purse - 100


def test_a_release_says_how_far_the_next_tier_is(zoo, owner):
    Programme.objects.update(personal=[[10, 10], [60, 25]])
    give_contract(zoo)
    page = owner.get(send(owner, reverse("release_animal", args=[home_bred(zoo).id])).url)
    assert "50 more points will earn 25 prestige." in question_on(page)
    assert "“Mascot” asks for such an animal." in question_on(page)
    assert "50 more points will earn 25 prestige." in text_of(owner.get(confirm(owner, page).url))


def test_a_prize_that_is_won_already_is_not_promised_again(zoo, owner):
    Programme.objects.update(decoration="bench")
    assert "Unlocks a decoration" in text_of(owner.get("/programme/"))
    Zoo.objects.update(unlocked_decorations=["bench"])
    assert "Unlocks a decoration" not in text_of(owner.get("/programme/"))


def test_clearing_a_letters_zone_leads_back_to_the_letter(zoo, owner):
    zone_id = zones_of(zoo)[0]
    give_contract(zoo, "expedition", "", zone_id=zone_id)
    assert reverse("zone", args=[zone_id]) in owner.get("/contracts/").text
    clear_zone(zoo)
    assert "Answer the letter" in text_of(owner.get(reverse("battle")))


def test_a_reply_is_shown_only_to_the_zoo_that_has_answered(zoo, stranger, owner):
    own, others, unanswered = (give_contract(each) for each in (zoo, stranger, zoo))
    Contract.objects.exclude(pk=unanswered.pk).update(answer="mascot_fee")

    pages = (owner.get("/contracts/", {"answered": each.pk}) for each in (own, others, unanswered))

    assert ["Worth every coin." in page.text for page in pages] == [True, False, False]


@pytest.mark.parametrize(("task", "helps"), [("new_species", True), ("supply", False)])
def test_the_labs_mark_an_animal_that_a_contract_would_count(zoo, owner, task, helps):
    give_contract(zoo, task, "rabbit")
    assert ("Helps a contract" in text_of(owner.get("/labs/"))) == helps


def test_the_programme_says_what_last_week_won_and_hands_over_its_prize(zoo, owner):
    """Four rabbits make the world's goal of 40, whose tiers pay 20 and 60."""
    Programme.objects.update(decoration="statue")
    for _ in range(4):
        release_animal(zoo.pk, home_bred(zoo).id)
    assert "Last week" not in text_of(owner.get("/programme/"))

    end_the_week()

    page = owner.get("/programme/")
    assert "reached 2/2 Prestige: +80 Unlocks a decoration: Statue" in text_of(page)
    assert "/zoo/?arrange=decorate&amp;kind=statue" in page.text


def test_the_labs_mark_no_animal_beyond_the_zoos_research(db, client):
    fixed_world(species={"duck": {"level": 2}})
    give_contract(zoo := new_zoo("owner"), "new_species", "duck")
    client.force_login(zoo.owner)
    page = text_of(client.get("/labs/"))
    assert ("Duck" in page, "Helps a contract" in page) == (True, False)
