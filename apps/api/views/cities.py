from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers import cities
from apps.cities import queries
from apps.cities.operations.deals import buy_food, start_campaign
from apps.cities.rules import deals, flows, towns
from apps.cities.rules.content import Campaign, CityTuning
from apps.cities.wording import city_news
from apps.core.rules.refusals import why_not
from apps.world.rules.content import SiteKind
from apps.zoo.queries import site_in_view
from apps.zoo.rules import visitors
from apps.zoo.rules.tuning import VisitorTuning


class ReadCity(Reading):
    """A city as the next tick will find it, what it sends you, and what it offers."""

    gives = cities.City

    def read(self, player: PlayerContext) -> dict[str, Any]:
        content, sky = player.content, queries.next_sky(player.content, player.world)
        site = site_in_view(player.zoo, content, self.kwargs["city_id"], SiteKind.CITY)
        town, outlook = queries.town(sky, site.pk), queries.outlook_of(player.zoo, sky)
        tuning, running = content.one(CityTuning), outlook.campaigns.get(site.pk)
        return {
            "site": site,
            "town": town,
            "size": towns.size_of(content, town),
            "temperature": towns.temperature_of(player.sky, town),
            "vip_share": flows.vip_share_of(tuning, town),
            "event": _event(town),
            "relation": outlook.relations.relation_with(site.pk),
            "twinned": site.pk in outlook.relations.twins,
            "ration_price": deals.ration_price(content, town),
            "flow": outlook.flow_from(site.pk),
            "gate": _gate(player, outlook),
            "running": running and {"campaign": running.campaign.key, "until": running.until},
            "campaigns": [
                _offer(player, outlook, site.pk, campaign) for campaign in content.offered(Campaign)
            ],
        }


class StartCampaign(Action):
    """Advertise in a city. A stronger campaign replaces a weaker one."""

    operation = start_campaign
    takes = cities.CampaignChoice
    gives = cities.RunningCampaign


class BuyFood(Action):
    """Buy rations at a city's market."""

    operation = buy_food
    takes = cities.Rations
    gives = cities.FoodOrder


def _event(town: towns.Town) -> dict[str, Any] | None:
    if town.event is None:
        return None
    message = city_news(town.event, town.city.name)
    return {"kind": town.event, "message": message, "until_tick": town.city.event_until}


def _gate(player: PlayerContext, outlook: deals.Outlook) -> dict[str, Any]:
    zoo = player.estate.zoo
    prices = visitors.prices(zoo, player.content.one(VisitorTuning), outlook.crowd)
    return {
        "demand": prices.demand,
        "admissions": prices.steady_admissions,
        "cap_binds": prices.demand * zoo.stay > zoo.visitor_places,
    }


def _offer(
    player: PlayerContext, outlook: deals.Outlook, city_id: int, campaign: Campaign
) -> dict[str, Any]:
    estate, content, flow = player.estate, player.content, outlook.flow_from(city_id)
    refusal = why_not(deals.plan_campaign, estate, content, outlook, city_id, campaign.key)
    gain = flow and deals.expected_gain(estate.zoo, content, outlook, flow, campaign)
    return {"campaign": campaign, "expected_gain": gain, "refusal": refusal}
