"""What a zoo does with a city: campaigns, friendship, and the food market."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from apps.cities.rules.content import TOP_RELATION, Campaign, CityTuning
from apps.cities.rules.flows import Flow, Influx
from apps.cities.rules.messages import CityNews, CityReason, CityRefusal
from apps.cities.rules.towns import Town
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.numbers import round_down, round_up
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import gettext_noop
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.view import view_km
from apps.zoo.rules import purse, visitors
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import Estate, ZooState
from apps.zoo.rules.tuning import CareTuning, VisitorTuning


@dataclass(slots=True)
class CityRelationsState:
    """A zoo's relations with cities. `id` is the zoo's; JSON makes the cities' ids strings."""

    id: int
    credited_visitors: int = 0
    relations: Mapping[str, float] = field(default_factory=dict)
    twins: Sequence[int] = field(default_factory=list)

    def relation_with(self, city_id: int) -> float:
        return self.relations.get(str(city_id), 0)

    def befriend(self, city_id: int, points: float) -> bool:
        """True if this makes them twins."""
        relation = min(TOP_RELATION, round(self.relation_with(city_id) + points, 4))
        self.relations = {**self.relations, str(city_id): relation}
        if relation < TOP_RELATION or city_id in self.twins:
            return False
        self.twins = [*self.twins, city_id]
        return True


@dataclass(frozen=True, slots=True)
class Running:
    campaign: Campaign
    until: int


@dataclass(frozen=True)
class Outlook:
    """What cities will send a zoo at the next tick."""

    tick: int
    flows: list[Flow]
    crowd: visitors.Crowd
    relations: CityRelationsState
    campaigns: Mapping[int, Running]

    def flow_from(self, city_id: int) -> Flow | None:
        return next((flow for flow in self.flows if flow.town.city.id == city_id), None)

    def campaign_factor(self, city_id: int) -> float:
        return self.campaigns[city_id].campaign.factor if city_id in self.campaigns else 1


def credit_visitors(
    content: Catalogue, relations: CityRelationsState, zoo: ZooState, influxes: Sequence[Influx]
) -> list[str]:
    """Share the admissions not yet counted among the cities, as they send. Names the new twins.

    A city in the fog is left out: twinning would give its name away.
    """
    admitted = zoo.admitted_total - relations.credited_visitors
    relations.credited_visitors = zoo.admitted_total
    seen_km = view_km(content, zoo.map_level)
    demand = sum(each.sent for each in influxes) + content.one(VisitorTuning).local_visitors
    points = admitted / demand / content.one(CityTuning).visitors_per_relation
    return [
        name
        for city_id, name, km, sent in influxes
        if sent and km <= seen_km and relations.befriend(city_id, sent * points)
    ]


@dataclass(frozen=True, slots=True)
class Gain:
    """In an average tick, more visitors at the gate and more let in. In all, more takings."""

    visitors: float
    admitted: float
    coins: float


def expected_gain(
    zoo: ZooState, content: Catalogue, outlook: Outlook, flow: Flow, campaign: Campaign
) -> Gain:
    """Over ordinary days: a campaign outlasts the hour, the weather, the season and any event."""
    town, tuning = flow.town, content.one(VisitorTuning)
    others = sum(_off_peak(each.town, each.sent) for each in outlook.flows if each is not flow)
    day = [content.one(CityTuning).factor_at(hour) for hour in range(TICKS_A_DAY)]

    def day_with(factor: float) -> list[visitors.Prices]:
        pull = flow.pull / outlook.campaign_factor(town.city.id) * factor
        total = pull + flow.rival_pull
        sent = _off_peak(town, pull * town.maximum / total if total > town.maximum else pull)
        crowds = (outlook.crowd._replace(visitors=(others + sent) * peak) for peak in day)
        return [visitors.prices(zoo, tuning, crowd) for crowd in crowds]

    running = outlook.campaigns.get(town.city.id)
    left = running.until - outlook.tick + 1 if running else 0
    without, replaced, boosted = map(
        day_with, (1, outlook.campaign_factor(town.city.id), campaign.factor)
    )

    def in_all(figure: Callable[[visitors.Prices], float]) -> float:
        """What the campaign adds, less what the one that it replaces had still to add."""
        usual, old, new = (fmean(map(figure, hours)) for hours in (without, replaced, boosted))
        return (new - usual) * campaign.ticks - (old - usual) * left

    return Gain(
        in_all(lambda hour: hour.demand) / campaign.ticks,
        in_all(lambda hour: hour.steady_admissions) / campaign.ticks,
        in_all(lambda hour: hour.steady_takings),
    )


def _off_peak(town: Town, sent: float) -> float:
    """What a flow would be at a quiet hour of an ordinary day."""
    passing = town.mood * town.population / town.city.population
    return sent / passing if passing else 0


@dataclass(frozen=True)
class Launch:
    town: Town
    campaign: Campaign
    relations: CityRelationsState

    def apply(self, estate: Estate) -> None:
        city, key = self.town.city, self.campaign.key
        purse.pay(estate, self.campaign.price, CityReason.CAMPAIGN, campaign=key)
        estate.record(CityNews.CAMPAIGN_STARTED, campaign=key, site=city.name)
        if self.relations.befriend(city.id, self.campaign.relation):
            estate.record(CityNews.CITY_TWINNED, site=city.name)


def plan_campaign(
    estate: Estate, content: Catalogue, outlook: Outlook, city_id: int, key: str
) -> Launch:
    """A stronger campaign replaces a weaker one."""
    campaign, flow = content.table(Campaign).get(key), outlook.flow_from(city_id)
    if campaign is None or campaign.retired:
        raise Refusal(CityRefusal.UNKNOWN_CAMPAIGN)
    if flow is None:
        raise Refusal(CityRefusal.CITY_TOO_FAR)
    if flow.town.ruined:
        raise Refusal(CityRefusal.CITY_IN_RUINS)
    running = outlook.campaigns.get(city_id)
    if running and running.campaign.factor >= campaign.factor:
        raise Refusal(CityRefusal.CAMPAIGN_RUNNING, ticks=running.until - outlook.tick + 1)
    purse.require_coins(estate, campaign.price)
    return Launch(flow.town, campaign, outlook.relations)


def ration_price(content: Catalogue, town: Town) -> float:
    """A boom fills visitors' pockets, but leaves the market's prices alone."""
    return content.one(CityTuning).ration_price * town.city.wealth


@dataclass(frozen=True)
class FoodPurchase:
    rations: int
    price: int

    def apply(self, estate: Estate) -> "FoodPurchase":
        purse.pay(estate, self.price, CityReason.FOOD_MARKET)
        estate.zoo.food_stock += self.rations
        return self


def plan_food_purchase(
    estate: Estate, content: Catalogue, town: Town, rations: int
) -> FoodPurchase:
    most = content.one(CityTuning).most_rations
    if type(rations) is not int or not 1 <= rations <= most:
        raise Refusal(ZooRefusal.BAD_AMOUNT, least=1, most=most)
    if town.ruined:
        raise Refusal(CityRefusal.CITY_IN_RUINS)
    if rations > (room := max(0, round_down(most - estate.zoo.food_stock))):
        raise Refusal(CityRefusal.STOCK_FULL, count=room)
    price = round_up(rations * ration_price(content, town))
    purse.require_coins(estate, price)
    return FoodPurchase(rations, price)


def check_markets_are_cheaper(content: Catalogue) -> Iterator[Problem]:
    tuning = content.one(CityTuning)
    if tuning.ration_price * tuning.most_wealth > content.one(CareTuning).ration_price:
        message = gettext_noop("In the richest city a ration would cost more than from the purse.")
        yield Problem(tuning.table, tuning.key, "ration_price", message)
