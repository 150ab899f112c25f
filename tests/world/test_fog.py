import pytest

from apps.cities.models import City
from apps.cities.operations.deals import buy_food, start_campaign
from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.exploring import enlarge_map
from apps.game.queries.audit import audit
from apps.trade.models import Lab
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.world.models import Site
from apps.world.queries import the_world
from apps.world.rules import view
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of, site_in_view, sites_in_view, zoo_with_site
from apps.zoo.rules import exploring
from tests.support.cities import add_city, told
from tests.support.content import fixed_content
from tests.support.sandbox import Sandbox


def labs_in_view(zoo):
    shelves = shelves_in_view(zoo_with_site(zoo.pk), live_content(), the_world())
    return {shelf.site_id: shelf.km for shelf in shelves}


def test_the_fog_starts_past_500_km(zoo):
    edge, hidden = add_city(zoo, km=500), add_city(zoo, km=501)
    seen = sites_in_view(zoo, live_content()).filter(pk__in=[edge, hidden])
    assert [site.pk for site in seen] == [edge]
    assert buy_food(zoo.pk, edge, 1).rations == 1
    for action in (
        lambda: site_in_view(zoo, live_content(), hidden),
        lambda: buy_food(zoo.pk, hidden, 1),
        lambda: start_campaign(zoo.pk, hidden, "billboards"),
        # The same answer as for a lab: it does not say what stands there.
        lambda: buy_offer(zoo.pk, hidden, "duck"),
    ):
        with pytest.raises(Refusal, match="ZONE_NOT_EXPLORED"):
            action()
    assert estate_of(zoo.pk).zoo.coins == 600 - 2


def test_only_a_city_is_a_city(zoo):
    for site_id in (zoo.site_id, *labs_in_view(zoo), 0, -1, 10**30):
        with pytest.raises(NotFound):
            buy_food(zoo.pk, site_id, 1)


def test_an_enlargement_reveals_labs_to_buy_from(zoo):
    before = labs_in_view(zoo)
    actions.grant(zoo.pk, research=999)
    with pytest.raises(Refusal, match="NOT_ENOUGH_RESEARCH"):
        enlarge_map(zoo.pk)
    actions.grant(zoo.pk, research=1)
    assert enlarge_map(zoo.pk) == 1
    revealed = {lab: km for lab, km in labs_in_view(zoo).items() if lab not in before}
    assert 500 < min(revealed.values()) <= max(revealed.values()) < 708
    buy_offer(zoo.pk, min(revealed), "duck")
    assert "707" in told(zoo, "WORLD_VISIBILITY_UPDATED")[0]
    assert (estate_of(zoo.pk).zoo.research, audit()) == (0, [])


def test_every_step_finds_more_even_where_nobody_has_been(zoo):
    actions.grant(zoo.pk, research=10**6)
    sown, counts = set(Site.objects.values_list()), [len(labs_in_view(zoo))]
    for _ in range(8):
        enlarge_map(zoo.pk)
        counts.append(len(labs_in_view(zoo)))
    assert counts == sorted(set(counts))
    # Nine labs to a million km², over π × 1,500².
    assert counts[-1] == pytest.approx(64, abs=6)
    assert sown < set(Site.objects.values_list())
    assert City.objects.count() == Site.objects.filter(kind="city").count()
    assert Lab.objects.count() == Site.objects.filter(kind="lab").count()


def test_each_step_adds_the_same_area_at_a_higher_price_until_the_last():
    box = Sandbox(map_tuning={"default": {"most_steps": 3}})
    box.zoo.research, steps = 10_000, []
    for _ in range(3):
        plan = box.ask(exploring.plan_enlargement)
        score = view.exploration_score(box.content, box.act(exploring.plan_enlargement))
        steps.append((plan.points, round(plan.view_km), round(score)))
    assert steps == [(1000, 707, 33), (1800, 866, 67), (3240, 1000, 100)]
    assert (box.zoo.research, view.exploration_score(box.content, 0)) == (3960, 0)
    assert box.refusal(exploring.plan_enlargement) == "MAP_COMPLETE"


def test_a_zoom_needs_its_enlargement():
    content = fixed_content()
    assert [exploring.radius_at_zoom(content, 3, zoom) for zoom in (0, 3)] == [500, 1000]
    for zoom in (4, -1):
        with pytest.raises(Refusal, match="UPGRADE_REQUIRED"):
            exploring.radius_at_zoom(content, 3, zoom)
