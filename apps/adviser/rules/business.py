"""Advice on visitors and costs."""

from collections.abc import Iterator

from apps.adviser.rules.case import Advice, Case, Limit
from apps.adviser.rules.trials import Step, StepKind, Trial
from apps.cities.rules import deals
from apps.cities.rules.content import Campaign
from apps.cities.rules.flows import Flow
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.content import Kind


def ticket_office(case: Case) -> Iterator[Advice | None]:
    if _turns_visitors_away(case):
        yield case.weigh(Limit.TICKET_OFFICE_FULL, lambda trial: trial.add_unit(Kind.TICKET_OFFICE))


def gift_shops(case: Case) -> Iterator[Advice | None]:
    now, places = case.as_it_is, case.estate.zoo.gift_places
    if now.visitors * now.stay / TICKS_A_DAY > places:
        limit = Limit.GIFT_SHOPS_FULL if places else Limit.NO_GIFT_SHOP
        yield case.weigh(limit, lambda trial: trial.add_unit(Kind.GIFT_SHOP))


def campaigns(case: Case) -> Iterator[Advice | None]:
    """Those that bring in more than they cost, in cities that have none."""
    limit = Limit.DEMAND_RAISES_TICKETS if _turns_visitors_away(case) else Limit.TOO_FEW_VISITORS
    for flow in _flows_in_view(case):
        city = flow.town.city
        if city.id in case.outlook.campaigns:
            continue
        for campaign in case.content.offered(Campaign):
            gain = deals.expected_gain(case.estate.zoo, case.content, case.outlook, flow, campaign)
            if gain.coins > campaign.price:
                step = Step(
                    StepKind.ADVERTISE,
                    campaign.price,
                    site=city.id,
                    site_name=city.name,
                    key=campaign.key,
                )
                daily = gain.coins / campaign.ticks * TICKS_A_DAY
                yield Advice(limit, {"site": city.name}, [step], daily, ticks=campaign.ticks)


def food(case: Case) -> Iterator[Advice | None]:
    towns, zoo = [flow.town for flow in _flows_in_view(case)], case.estate.zoo
    if not towns or zoo.food_market_id or zoo.food_stock >= case.as_it_is.rations:
        return
    city = min(towns, key=lambda town: deals.ration_price(case.content, town)).city

    def order(trial: Trial) -> None:
        trial.estate.zoo.food_market_id = city.id
        trial.steps.append(Step(StepKind.ORDER_FOOD, site=city.id, site_name=city.name))

    yield case.weigh(Limit.DEAR_FOOD, order, site=city.name)


def _turns_visitors_away(case: Case) -> bool:
    return case.as_it_is.turned_away >= 1


def _flows_in_view(case: Case) -> list[Flow]:
    flows = case.outlook.flows
    return [f for f in flows if f.town.city.id in case.cities_in_view and not f.town.ruined]
