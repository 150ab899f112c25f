import secrets
from typing import Any

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.contracts.queries import open_contracts
from apps.expeditions import operations
from apps.expeditions.queries import areas_in_view, last_journey
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.content import BattleTuning
from apps.expeditions.rules.journey import UNDER_WAY, Stage
from apps.expeditions.rules.zones import Area, prize_of
from apps.expeditions.wording import narrate
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.drawing import art
from apps.pages.genes import genes_of
from apps.pages.ranger import questions
from apps.pages.ranger.forms import AUTO_RESOLVE, MoveForm
from apps.pages.ranger.presenters import battle as fight
from apps.pages.ranger.presenters.camp import camp_of
from apps.pages.ranger.presenters.shop import why_closed
from apps.pages.ranger.presenters.stage import stage_of
from apps.pages.ranger.presenters.victory import victory_of
from apps.pages.ranger.presenters.zones import best_first, enemies_of, rescues_of, zone_card
from apps.pages.regions import wildlife_of
from apps.wording.formats import money, percent


def zone_or_404(player: PageContext, zone_id: int) -> tuple[Area, float]:
    """With its distance. A zone under the fog looks like none at all."""
    for area, km in areas_in_view(player.zoo, player.content):
        if area.site_id == zone_id:
            return area, km
    raise Http404


@screen("ranger/expeditions.html")
def expeditions(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    camp, (last, _spoils) = camp_of(player), last_journey(player.zoo.pk, player.content)
    areas = areas_in_view(player.zoo, player.content)
    cards = (zone_card(player, camp.kit, last, area, km) for area, km in areas)
    return {
        "camp": camp,
        "under_way": last if last and last.stage in UNDER_WAY else None,
        "zones": best_first(cards),
    }


@screen("ranger/zone.html")
def zone(request: HttpRequest, player: PageContext, zone_id: int) -> dict[str, Any]:
    area, km = zone_or_404(player, zone_id)
    camp, (last, _spoils) = camp_of(player), last_journey(player.zoo.pk, player.content)
    return {
        "camp": camp,
        "under_way": last if last and last.stage in UNDER_WAY else None,
        "zone": zone_card(player, camp.kit, last, area, km),
        "stage": stage_of(player.content, area, player.zoo.avatar),
        "enemies": list(enemies_of(player, camp.kit, area)),
        "rescues": list(rescues_of(player, area))[::-1],
        "wildlife": wildlife_of(player, area),
        "vendor": art.portrait(player.content, area.kind.vendor_sprite),
        "open_shop": player.action(reverse("open_shop", args=[zone_id]), why_closed(last)),
    }


@screen("ranger/battle.html")
def battle(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    content, camp = player.content, camp_of(player)
    journey, spoils = last_journey(player.zoo.pk, content)
    if journey is None:
        return {"camp": camp}
    now, area = journey.battle, journey.area
    rescued = spoils.rescued if spoils else None
    shown = {
        "camp": camp,
        "journey": journey,
        "under_way": journey.stage in UNDER_WAY,
        "stage": stage_of(
            content, area, player.zoo.avatar, [each.enemy or "" for each in now.enemies], rescued
        ),
        "rescued_genes": rescued and genes_of(content, rescued),
        "fighters": list(fight.fighter_cards(content, now)),
        "log": list(narrate(content, now)),
        "prize": prize_of(content, area.difficulty),
        "moment": fight.moment_of(camp.kit, journey),
    }
    if journey.stage == Stage.FIGHTING:
        return shown | {
            "move_token": secrets.token_urlsafe(16),
            "target": fight.likely_target(now),
            "moves": fight.moves_of(content, now, camp.kit),
        }
    return shown | {
        "victory": victory_of(player, camp.kit, spoils) if spoils else None,
        "letter_met": journey.stage == Stage.CLEARED
        and any(
            each.found and each.zone_id == area.site_id for each in open_contracts(player.estate)
        ),
        "breather": percent(content.one(BattleTuning).breather),
        "press_on": player.action(reverse("press_on")),
        "go_home": player.action(reverse("go_home")),
        "again": zone_card(player, camp.kit, journey, area, 0).set_out,
        "open_shop": player.action(reverse("open_shop", args=[area.site_id])),
    }


@action(ask=questions.setting_out)
def set_out(zoo_id: int, zone_id: int) -> Done:
    operations.set_out(zoo_id, zone_id)
    return Done(url=reverse("battle"))


@action(MoveForm, ask=questions.making_a_move)
def make_move(zoo_id: int, move: str, target: int | None, moment: str) -> Done:
    if move == AUTO_RESOLVE:
        operations.auto_resolve(zoo_id)
    else:
        act, _colon, key = move.partition(":")
        operations.make_move(zoo_id, BattleMove(act, key, target))
    return Done(url=reverse("battle"))


@action()
def press_on(zoo_id: int) -> Done:
    operations.press_on(zoo_id)
    return Done(url=reverse("battle"))


@action(ask=questions.going_home)
def go_home(zoo_id: int) -> Done:
    bounty = money(operations.go_home(zoo_id).bounty)
    said = _("Your ranger is home, with all the loot and {coins}.").format(coins=bounty)
    return Done(said, reverse("expeditions"))
