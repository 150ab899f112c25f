"""What is asked before an ad takes a player's money, or their animal."""

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.market.presenters.ads import wish_of
from apps.pages.questions import Question
from apps.trade.queries import ads as queries
from apps.trade.queries.prices import references
from apps.trade.rules import ads
from apps.trade.rules.ad_content import AdTuning
from apps.wording.formats import local, money, real_time
from apps.zoo.rules import breeding, lodging
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import Whereabouts


def posting(
    player: PageContext,
    species: str,
    coat: str,
    stars: int,
    first_hand: bool,
    mate: int | None,
    price: int,
) -> Question:
    want, prices = ads.Want(species, coat, stars, first_hand, mate), references(player.content)
    count = queries.held_by_ads(player.zoo.pk).ads
    ads.plan_posting(player.estate, prices, want, price, count, player.tick)
    queries.require_fair_ad(player.zoo, prices, want, price, player.tick)
    wish, length = wish_of(player, want), real_time(player.content.one(AdTuning).ad_ticks)
    held = _(
        "{coins} is held in escrow. You get it back if you cancel, or if nobody fills the ad "
        "within {time}."
    )
    said = [
        held.format(coins=money(price), time=length),
        _("The first zoo to offer a matching animal is paid at once, without asking you."),
    ]
    if beyond_research := wish.species.level > player.estate.zoo.research_level:
        need = _("It needs a research centre of level {level} to stay alive.")
        said.append(need.format(level=wish.species.level))
    title = _("Offer {price} for this species: {species}?")
    return Question(
        title.format(price=money(price), species=local(wish.species.name)),
        said,
        _("Yes, post the ad"),
        wish.portrait,
        grave=beyond_research,
        cost=Cost(price),
        final=False,
    )


def filling(player: PageContext, ad_id: int, animal: int) -> Question:
    content, estate, prices = player.content, player.estate, references(player.content)
    ad = queries.ad_for(player.zoo, content, ad_id)
    plan = ads.plan_filling(estate, content, queries.ad_state(ad), animal, player.tick)
    queries.require_fair_filling(player.zoo, ad.zoo, prices, plan, player.tick)
    leaving, worth = plan.animal, prices.of_animal(plan.animal)
    paid = _("You receive {net}, after a fee of {fee}. {name} will not come back.")
    said = [paid.format(net=money(plan.net), fee=money(plan.fee), name=leaving.name)]
    if pair := estate.pair_of(leaving):
        [partner] = [each for each in breeding.partners(estate, pair) if each is not leaving]
        said.append(_("{name} will lose its partner.").format(name=partner.name))
    if leaving.favourite:
        said.append(_("It is one of your favourites."))
    return Question(
        _("Sell {name} for {price}?").format(name=leaving.name, price=money(ad.price)),
        said,
        _("Yes, sell"),
        art.animal_portrait(content, leaving),
        grave=bool(pair) or leaving.favourite or ad.price < worth,
        cost=Cost(-plan.net),
        remarks=[_("Its reference price is {price}.").format(price=money(worth))],
        harms=player.foresight.harms_of(
            lambda copy: lodging.send(copy, copy.animal(animal), Whereabouts.SOLD)
        ),
    )
