"""What standing orders ask when they would trade at once."""

from copy import deepcopy

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.cities.queries import town
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.harms import some_of
from apps.pages.questions import Question
from apps.standing_orders.rules import orders
from apps.wording.formats import figure, money
from apps.world.rules.content import SiteKind
from apps.zoo.queries import site_in_view
from apps.zoo.rules.costs import Cost


def animal_orders(
    player: PageContext, place: bool, sell_surplus: bool, herd_size: int
) -> Question | None:
    after = deepcopy(player.estate)
    orders.plan_animal_orders(after, player.content, place, sell_surplus, herd_size).apply(after)
    if not (sold := after.departed):
        return None
    title = ngettext("Sell {count} grown baby now?", "Sell {count} grown babies now?", len(sold))
    said = _("These orders sell to a lab at once, for {price} in all: {names}.")
    price = after.zoo.coins - player.estate.zoo.coins
    return Question(
        title.format(count=figure(len(sold))),
        [said.format(price=money(price), names=some_of([each.name for each in sold]))],
        _("Yes, sell"),
        art.animal_portrait(player.content, sold[0]),
        cost=Cost(-price),
    )


def food_order(player: PageContext, city: int | None, days: int) -> Question | None:
    if city is None:
        return None
    site_in_view(player.zoo, player.content, city, SiteKind.CITY)
    after, market = deepcopy(player.estate), town(player.next_sky, city)
    orders.plan_food_order(after, player.content, market, days).apply(after)
    if not (price := player.estate.zoo.coins - after.zoo.coins):
        return None
    said = _("Your stock is low, so your keepers buy at once. Rations: {rations}.")
    return Question(
        _("Pay {price}?").format(price=money(price)),
        [said.format(rations=figure(after.zoo.food_stock - player.estate.zoo.food_stock))],
        _("Yes, buy"),
        grave=False,
        cost=Cost(price),
    )
