import pytest
from django.db.models import F

from apps.core.prepared import prepared
from apps.world.models import Site
from apps.world.rules.geometry import Spot
from apps.zoo.models import Zoo
from tests.support.game import new_zoo

pytestmark = pytest.mark.storage
TRICKY = "100% d'Or %s %(a0)s"


def test_it_is_built_once_and_answers_each_call_afresh(zoo, stranger):
    built = []

    @prepared
    def serials(zoo_ids):
        built.append(zoo_ids)
        return Zoo.objects.filter(pk__in=zoo_ids).order_by("pk").values_list("serial", flat=True)

    assert serials([zoo.pk]) == [zoo.serial]
    assert serials([stranger.pk, zoo.pk]) == [zoo.serial, stranger.serial]
    assert serials([]) == []
    assert len(built) == 1


def test_models_come_with_their_relations_and_their_json(zoo, django_assert_num_queries):
    zoos = prepared(lambda pk: Zoo.objects.filter(pk=pk).select_related("site"))
    Zoo.objects.update(leaving=[3, 1], on_holiday=True)
    name = zoo.site.name
    with django_assert_num_queries(1):
        [found] = zoos(zoo.pk)
        assert (found.site.name, found.leaving) == (name, [3, 1])
    assert found.on_holiday is True
    assert zoos(zoo.pk)[0] is not found


def test_it_calculates_with_its_arguments_as_a_plain_queryset_does(zoo):
    def near(x, y, km):
        odd = Site.objects.within(Spot(x, y), km).alias(odd=F("pk") % 2).filter(odd=1)
        return odd.order_by("pk").values_list("pk", "name")

    run = prepared(near)
    for arguments in (0, 0, 30_000), (*zoo.site.spot, 400.5):
        assert run(*arguments) == list(near(*arguments)) != []


def test_a_text_stays_text_as_a_constant_and_as_an_argument(world):
    site = new_zoo("ann").site
    Site.objects.filter(pk=site.pk).update(name=TRICKY)
    assert prepared(lambda: Site.objects.filter(name=TRICKY))() == [site]
    named = prepared(lambda name: Site.objects.filter(name=name))
    assert (named(TRICKY), named("' OR ''='")) == ([site], [])
