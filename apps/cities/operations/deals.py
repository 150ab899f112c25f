"""What a zoo does with a city."""

from collections.abc import Iterable, Sequence

from apps.cities import queries
from apps.cities.models import CityRelations, RunningCampaign
from apps.cities.rules import deals
from apps.cities.rules.content import TOP_RELATION
from apps.cities.rules.flows import Influx
from apps.cities.rules.messages import CityNews
from apps.content.rules.catalogue import Catalogue
from apps.core.bulk import update_rows
from apps.world.queries import the_world
from apps.world.rules.content import SiteKind
from apps.zoo.operations.store import acting, add_to_journals
from apps.zoo.queries import site_in_view, zoo_with_site
from apps.zoo.rules.state import ZooState


def start_campaign(zoo_id: int, city_id: int, campaign_key: str) -> RunningCampaign:
    with acting(zoo_id) as (estate, edit):
        zoo = zoo_with_site(zoo_id)
        site_in_view(zoo, edit.content, city_id, SiteKind.CITY)
        outlook = queries.outlook_of(zoo, queries.next_sky(edit.content, the_world()))
        launch = deals.plan_campaign(estate, edit.content, outlook, city_id, campaign_key)
        launch.apply(estate)
        save_relations([outlook.relations])
        running, _ = RunningCampaign.objects.update_or_create(
            zoo_id=zoo_id,
            city_id=city_id,
            defaults={"campaign": campaign_key, "until": edit.tick + launch.campaign.ticks},
        )
        return running


def buy_food(zoo_id: int, city_id: int, rations: int) -> deals.FoodPurchase:
    with acting(zoo_id) as (estate, edit):
        site_in_view(zoo_with_site(zoo_id), edit.content, city_id, SiteKind.CITY)
        town = queries.town(queries.next_sky(edit.content, the_world()), city_id)
        return deals.plan_food_purchase(estate, edit.content, town, rations).apply(estate)


def credit_visitors(
    content: Catalogue, zoos: Sequence[tuple[ZooState, Sequence[Influx]]], tick: int
) -> None:
    """Under the zoos' locks: turn admissions into relation. Repeating it adds nothing."""
    relations = queries.relations_of([zoo.id for zoo, _ in zoos])
    for zoo, influxes in zoos:
        earlier = len(relations[zoo.id].twins)
        for twin in deals.credit_visitors(content, relations[zoo.id], zoo, influxes):
            CityRelations.objects.filter(pk=zoo.id).update(twinned_at=tick, earlier_twins=earlier)
            add_to_journals([zoo.id], tick, CityNews.CITY_TWINNED, site=twin)
    save_relations(relations.values())


def forget_all_but_twins(zoo_id: int) -> None:
    """Under the zoo's lock."""
    twins = queries.relations_of([zoo_id])[zoo_id].twins
    save_relations(
        [deals.CityRelationsState(zoo_id, 0, dict.fromkeys(map(str, twins), TOP_RELATION), twins)]
    )


def save_relations(relations: Iterable[deals.CityRelationsState]) -> None:
    """Under their zoos' locks."""
    update_rows(
        CityRelations,
        ["credited_visitors", "relations", "twins"],
        [(each.id, each.credited_visitors, each.relations, each.twins) for each in relations],
    )
