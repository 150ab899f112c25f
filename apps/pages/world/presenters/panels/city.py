"""A city: its mayor, its flow, its campaigns and its food market."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules import deals, flows, towns
from apps.cities.rules.content import TOP_HAPPINESS, TOP_RELATION, Campaign, CityTuning
from apps.cities.rules.messages import CityNews
from apps.cities.rules.towns import Town
from apps.cities.wording import city_news
from apps.pages.drawing import art
from apps.pages.parts import Fact, Meter, degrees, kilometres, out_of, times
from apps.pages.world.presenters.city_news import effects_of
from apps.pages.world.presenters.panels.flow import flow_tab
from apps.pages.world.presenters.panels.food import market_tab
from apps.pages.world.presenters.panels.panel import Panel, tabs
from apps.pages.world.presenters.sheets import site_portrait
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.wording.formats import cents, figure, local, money, percent


def city_panel(visible: VisibleMap, town: Town) -> Panel:
    names = {"city": _("City"), "flow": _("Flow"), "campaigns": _("Campaigns"), "food": _("Food")}
    # Ruins send nobody and sell nothing.
    tab, links = ("city", []) if town.ruined else tabs(visible, names)
    builders = {"city": _about, "flow": flow_tab, "campaigns": _campaigns, "food": market_tab}
    sizes = _("Small city"), _("Medium city"), _("Large city")
    event = town.event
    speaker, speech = _("The mayor"), []
    if event:
        speaker = _("Event under way: {event}").format(event=local(event.name))
        speech = [city_news(event, town.city.name), effects_of(visible, town, event)]
    elif tab == "city":
        speech = [_("Welcome! The nearer and finer your zoo, the more of us will come.")]
    return Panel(
        f"world/panels/city_{tab}.html",
        town.city.name,
        builders[tab](visible, town),
        chips=[_("Ruins") if town.ruined else sizes[towns.size_of(visible.content, town)]],
        character=art.mayor_portrait(visible.content),
        skyline=site_portrait(
            visible.content, towns.sprite_of(visible.player.next_sky, town), 0, False
        ),
        speaker=speaker,
        speech=speech,
        code=CityNews.of(event).name if event else "",
        event=event.key if event else "",
        tabs=links,
    )


def _about(visible: VisibleMap, town: Town) -> dict[str, Any]:
    tuning, sky, relations = (
        visible.content.one(CityTuning),
        visible.player.sky,
        visible.outlook.relations,
    )
    flow, relation = visible.outlook.flow_from(town.city.id), relations.relation_with(town.city.id)
    twinning = (
        _("You are twinned for good: flow {factor}.")
        if town.city.id in relations.twins
        else _("Visitors and campaigns raise it. At {top} you are twinned for good: flow {factor}.")
    ).format(top=TOP_RELATION, factor=times(tuning.twinning_factor))
    bond = Meter(
        _("Relation"),
        relation / TOP_RELATION,
        out_of(int(relation), TOP_RELATION),
        twinning,
        "love",
    )
    if town.ruined:
        return {"meters": [bond]}
    mood = _("Flow {factor}.").format(factor=times(town.happiness_factor))
    vips = _("Sent from a wealth of {wealth}; each spends {factor}.").format(
        wealth=times(tuning.vip_wealth), factor=times(tuning.vip_spending)
    )
    cars = _("{share} come by car, and a car pays {price} or more.").format(
        share=percent(tuning.car_share), price=money(tuning.parking_price)
    )
    heat = _("A city is {degrees} warmer than its fields.").format(
        degrees=degrees(tuning.heat_island)
    )
    return {
        "figures": [
            Fact(_("Population"), figure(town.population)),
            Fact(_("Wealth"), times(town.wealth), _("It multiplies what its visitors spend.")),
            Fact(
                _("Flow to you"),
                figure(flow.sent if flow else 0, 2),
                _("Visitors in the next game hour."),
            ),
        ],
        "meters": [
            Meter(
                _("Happiness"),
                town.happiness / TOP_HAPPINESS,
                percent(town.happiness / TOP_HAPPINESS),
                mood,
            ),
            bond,
        ],
        "facts": [
            Fact(_("Most visitors a game hour"), figure(town.stated_maximum)),
            *([Fact(_("Leaving for all zoos"), figure(flow.sent_to_all, 2))] if flow else []),
            Fact(_("VIPs"), percent(flows.vip_share_of(tuning, town)), vips),
            Fact(_("Parking for each visitor"), cents(flows.parking_per_visitor(tuning)), cars),
            Fact(_("Circle of influence"), kilometres(tuning.reach_km)),
            Fact(
                local(sky.weather_at(town.city.spot).name),
                degrees(towns.temperature_of(sky, town)),
                heat,
            ),
        ],
    }


def _campaigns(visible: VisibleMap, town: Town) -> dict[str, Any]:
    running = visible.outlook.campaigns.get(town.city.id)
    offered = sorted(visible.content.offered(Campaign), key=lambda each: each.factor)
    return {
        "running": running,
        "ticks_left": running and running.until - visible.player.tick,
        "campaigns": [_campaign(visible, town.city.id, campaign) for campaign in offered],
    }


def _campaign(visible: VisibleMap, city_id: int, campaign: Campaign) -> dict[str, Any]:
    player, outlook, gain = visible.player, visible.outlook, None
    flow = outlook.flow_from(city_id)
    if flow and campaign.factor > outlook.campaign_factor(city_id):
        gain = deals.expected_gain(player.estate.zoo, player.content, outlook, flow, campaign)
    return {
        "campaign": campaign,
        "boost": percent(campaign.factor - 1),
        "gain": gain,
        "visitors": gain and gain.admitted * campaign.ticks,
        "turned_away": gain and round((gain.visitors - gain.admitted) * campaign.ticks),
        "start": player.action(
            reverse("start_campaign", args=[city_id]),
            player.attempt(deals.plan_campaign, outlook, city_id, campaign.key),
            campaign.price,
            key=campaign.key,
        ),
    }
