import secrets
from typing import Any

from django import forms
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.expeditions import operations
from apps.expeditions.queries import areas_in_view, last_journey
from apps.expeditions.rules.battle import Order
from apps.expeditions.rules.content import BattleTuning
from apps.expeditions.rules.journey import UNDER_WAY, Stage
from apps.expeditions.rules.zones import Area
from apps.game.gear_wording import narrate
from apps.game.wording import percent
from apps.pages.decorators import Done, action, screen
from apps.pages.forms.actions import ActionForm
from apps.pages.presenters import art
from apps.pages.presenters.play import Play
from apps.pages.presenters.questions import ranger as questions
from apps.pages.presenters.ranger import battle as fight
from apps.pages.presenters.ranger.camp import camp_of
from apps.pages.presenters.ranger.shop import why_closed
from apps.pages.presenters.ranger.stage import stage_of
from apps.pages.presenters.ranger.victory import victory_of
from apps.pages.presenters.ranger.zones import enemies_of, rescues_of, zone_card

AUTO_RESOLVE = "auto"


class OrderForm(ActionForm):
    """An order is an act, then the key of its skill or item if it has one: “skill:flare”."""

    order = forms.RegexField(r"^[a-z]+(:[-\w]+)?\Z", label=gettext_lazy("Order"), max_length=120)
    target = forms.IntegerField(label=gettext_lazy("Target"), required=False)


def zone_or_404(play: Play, zone_id: int) -> tuple[Area, float]:
    """With its distance. A zone under the fog looks like none at all."""
    for area, km in areas_in_view(play.zoo, play.content):
        if area.site_id == zone_id:
            return area, km
    raise Http404


@screen("ranger/expeditions.html")
def expeditions(request: HttpRequest, play: Play) -> dict[str, Any]:
    camp, (last, _spoils) = camp_of(play), last_journey(play.zoo.pk, play.content)
    areas = areas_in_view(play.zoo, play.content)
    return {
        "camp": camp,
        "under_way": last if last and last.stage in UNDER_WAY else None,
        "zones": [zone_card(play, camp.kit, last, area, km) for area, km in areas],
    }


@screen("ranger/zone.html")
def zone(request: HttpRequest, play: Play, zone_id: int) -> dict[str, Any]:
    area, km = zone_or_404(play, zone_id)
    camp, (last, _spoils) = camp_of(play), last_journey(play.zoo.pk, play.content)
    return {
        "camp": camp,
        "under_way": last if last and last.stage in UNDER_WAY else None,
        "zone": zone_card(play, camp.kit, last, area, km),
        "stage": stage_of(play.content, area, play.zoo.avatar),
        "enemies": list(enemies_of(play, camp.kit, area)),
        "rescues": list(rescues_of(play, area))[::-1],
        "vendor": art.portrait(play.content, area.kind.vendor_sprite),
        "open_shop": play.action(reverse("open_shop", args=[zone_id]), why_closed(last)),
    }


@screen("ranger/battle.html")
def battle(request: HttpRequest, play: Play) -> dict[str, Any]:
    content, camp = play.content, camp_of(play)
    journey, spoils = last_journey(play.zoo.pk, content)
    if journey is None:
        return {"camp": camp}
    now, area = journey.battle, journey.area
    rescued = spoils.rescued.species if spoils and spoils.rescued else None
    shown = {
        "camp": camp,
        "journey": journey,
        "stage": stage_of(
            content, area, play.zoo.avatar, [each.enemy or "" for each in now.enemies], rescued
        ),
        "fighters": list(fight.fighter_cards(content, now)),
        "log": list(narrate(content, now)),
        "moment": f"{camp.kit.ranger.expeditions}-{journey.fight}-{now.round}",
    }
    if journey.stage == Stage.FIGHTING:
        return shown | {
            "order_token": secrets.token_urlsafe(16),
            "target": fight.likely_target(now),
            "orders": fight.orders_of(content, now, camp.kit),
        }
    return shown | {
        "victory": victory_of(play, camp.kit, spoils) if spoils else None,
        "breather": percent(content.one(BattleTuning).breather),
        "press_on": play.action(reverse("press_on")),
        "go_home": play.action(reverse("go_home")),
        "again": zone_card(play, camp.kit, journey, area, 0).set_out,
        "open_shop": play.action(reverse("open_shop", args=[area.site_id])),
    }


@action(ask=questions.setting_out)
def set_out(zoo_id: int, zone_id: int) -> Done:
    operations.set_out(zoo_id, zone_id)
    return Done(url=reverse("battle"))


@action(OrderForm, ask=questions.fleeing)
def give_order(zoo_id: int, order: str, target: int | None) -> Done:
    if order == AUTO_RESOLVE:
        operations.auto_resolve(zoo_id)
    else:
        act, _colon, key = order.partition(":")
        operations.give_order(zoo_id, Order(act, key, target))
    return Done(url=reverse("battle"))


@action()
def press_on(zoo_id: int) -> Done:
    operations.press_on(zoo_id)
    return Done(url=reverse("battle"))


@action(ask=questions.going_home)
def go_home(zoo_id: int) -> Done:
    operations.go_home(zoo_id)
    return Done(_("Your ranger is home, with all the loot."), reverse("expeditions"))
