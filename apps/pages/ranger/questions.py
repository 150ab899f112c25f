"""What the ranger asks before parting with something."""

from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.equipment.queries import kit_of
from apps.equipment.rules.content import Consumable
from apps.expeditions.queries import area_in_view, last_journey
from apps.expeditions.rules import forecasts
from apps.expeditions.rules.battle import MoveKind
from apps.expeditions.rules.journey import Journey, Stage
from apps.expeditions.rules.messages import ExpeditionRefusal
from apps.expeditions.rules.zones import Area
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.questions import Question
from apps.pages.ranger.forms import AUTO_RESOLVE
from apps.pages.ranger.presenters.battle import flee_odds, moment_of
from apps.shops.rules import deals
from apps.wording.formats import figure, local, money, percent
from apps.zoo.rules.costs import Cost


def item_sale(player: PageContext, zone_id: int, item_id: int) -> Question:
    kit = kit_of(player.zoo.pk)
    item, deal = kit.item(item_id), deals.plan_item_sale(player.content, kit, item_id)
    return Question(
        _("Sell {name} for {price}?").format(name=local(item.name), price=money(deal.price)),
        [_("The vendor will not sell it back.")],
        _("Yes, sell"),
        art.portrait(player.content, item.base_in(player.content).sprite),
        cost=Cost(-deal.price),
    )


def supply_sale(player: PageContext, zone_id: int, key: str, count: int) -> Question:
    deal = deals.plan_supply_sale(player.content, kit_of(player.zoo.pk), key, count)
    supply = player.content.get(Consumable, key)
    name = f"{local(supply.name)} ×{figure(count)}"
    return Question(
        _("Sell {name} for {price}?").format(name=name, price=money(deal.price)),
        [_("Buying as many again would cost {price}.").format(price=money(supply.value * count))],
        _("Yes, sell"),
        art.portrait(player.content, supply.sprite),
        cost=Cost(-deal.price),
    )


def setting_out(player: PageContext, zone_id: int) -> Question:
    return departure(area_in_view(player.zoo, player.content, zone_id))


def departure(area: Area) -> Question:
    """A zone's button shows this, and sends the answer. It is asked if the cost has changed."""
    said = _("It takes {stamina} stamina.").format(stamina=figure(area.difficulty.stamina))
    return Question(_("Set out?"), [said], _("Yes, set out"), grave=False)


def going_home(player: PageContext) -> Question | None:
    journey, _spoils = last_journey(player.zoo.pk, player.content)
    if journey is None or journey.stage != Stage.BREATHER:
        return None
    return Question(_("End the expedition?"), [_what_ending_costs()], _("Yes, go home"))


def making_a_move(
    player: PageContext, move: str, target: int | None, moment: str
) -> Question | None:
    """A move is for the round that its page showed: another tab may have played on."""
    journey, _spoils = last_journey(player.zoo.pk, player.content)
    if journey is None or journey.stage != Stage.FIGHTING:
        return None
    if moment and moment != moment_of(kit_of(player.zoo.pk), journey):
        raise Refusal(ExpeditionRefusal.ROUND_PLAYED)
    if move == AUTO_RESOLVE:
        return _leaving_it_to_luck(player, journey)
    if move.partition(":")[0] != MoveKind.FLEE:
        return None
    odds = _("Chance of getting away: {odds}.").format(
        odds=flee_odds(player.content, journey.battle)
    )
    return Question(_("End the expedition?"), [odds, _what_ending_costs()], _("Yes, flee"))


def _leaving_it_to_luck(player: PageContext, journey: Journey) -> Question | None:
    wins = forecasts.auto_wins(player.content, journey.battle)
    if wins is None or wins == 1:
        return None
    said = [
        _("Chance of winning this fight: about {odds}.").format(odds=percent(wins)),
        _("Alone, your ranger never guards against a heavy blow, and uses no item."),
    ]
    if journey.bounty:
        said.append(_("A defeat loses the {coins} won so far.").format(coins=money(journey.bounty)))
    return Question(_("Auto-resolve a hard fight?"), said, _("Yes, take the risk"))


def _what_ending_costs() -> str:
    return _(
        "Your ranger keeps the loot and the money, but gives up the rescue and the stamina spent."
    )
