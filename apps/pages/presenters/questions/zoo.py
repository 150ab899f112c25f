"""What the zoo and its cities ask before they act."""

from copy import deepcopy
from dataclasses import replace

from django.utils.translation import gettext as _

from apps.cities.models import RunningCampaign
from apps.cities.rules.content import Campaign
from apps.game.queries.restart import fresh_start
from apps.game.wording import local, money, real_time
from apps.pages.presenters import art
from apps.pages.presenters.market.selling import unlisted
from apps.pages.presenters.parts import animal_title, building_title
from apps.pages.presenters.play import Play
from apps.pages.presenters.questions.question import Question
from apps.trade.rules import labs
from apps.zoo.rules import breeding, construction, land, purse
from apps.zoo.rules.costs import ANY_COST, Cost


def lab_sale(play: Play, animal_id: int) -> Question:
    estate, content = unlisted(play.estate), play.content
    sale = labs.plan_sale(estate, content, animal_id)
    animal, price = sale.animal, money(sale.price)
    paid = _("A lab will pay {price} at once. {name} will not come back.")
    said = [paid.format(price=price, name=animal.name)]
    if pair := estate.pair_of(animal):
        [partner] = (each for each in breeding.partners(estate, pair) if each is not animal)
        said.append(_("{name} will lose its partner.").format(name=partner.name))
    title = _("Sell {animal} to a lab?").format(animal=animal_title(content, animal))
    portrait = art.species_portrait(content, animal.species, animal.baby)
    harms = play.foresight.harms_of(
        lambda copy: replace(sale, animal=copy.animal(animal_id)).apply(copy)
    )
    return Question(title, said, _("Yes, sell"), portrait, cost=Cost(-sale.price), harms=harms)


def demolition(play: Play, building_id: int) -> Question:
    after, building = deepcopy(play.estate), play.estate.building(building_id)
    refund = construction.plan_demolition(after, play.content, building_id).apply(after)
    said = _("You will get {refund} back, and lose all its levels.").format(refund=money(refund))
    return Question(
        _("Demolish: {building}?").format(building=building_title(play.content, building)),
        [said],
        _("Yes, demolish"),
        art.building_portrait(play.content, building.kind, building.level),
        cost=Cost(-refund),
        harms=play.foresight.harms_in(after),
    )


def biome_change(play: Play, x: int, y: int, biome: str, reach: int) -> Question | None:
    return _landscaping(play, land.plan_biome_change(play.estate, play.content, x, y, biome, reach))


def temperature_change(play: Play, x: int, y: int, temperature: int, reach: int) -> Question | None:
    change = land.plan_temperature_change(play.estate, play.content, x, y, temperature, reach)
    return _landscaping(play, change)


def campaign(play: Play, city_id: int, key: str) -> Question | None:
    if (chosen := play.content.table(Campaign).get(key)) is None:
        return None
    purse.require_coins(play.estate, chosen.price)
    paid = _("It costs {price} and runs for {time}. It cannot be stopped or refunded.")
    said = [paid.format(price=money(chosen.price), time=real_time(chosen.ticks))]
    running = RunningCampaign.objects.filter(zoo=play.zoo, city=city_id, until__gt=play.tick)
    left = _("Your present campaign has {time} left.")
    remarks = [
        left.format(time=real_time(until - play.tick))
        for until in running.values_list("until", flat=True)
    ]
    if remarks:
        said.append(_("It replaces your present campaign."))
    title = _("Start this campaign ({campaign})?").format(campaign=local(chosen.name))
    yes, cost = _("Yes, start it"), Cost(chosen.price)
    return Question(title, said, yes, grave=bool(remarks), cost=cost, remarks=remarks)


def starting_over(play: Play, understood: bool = True) -> Question:
    """Its own page shows this, and sends the answer. It is asked only if the purse has changed."""
    plan = fresh_start(play.estate, play.content, play.tick)
    said = _("You will have a new starter pair and a purse of {purse}.")
    consequences = [said.format(purse=money(plan.coins))]
    return Question(_("Start over?"), consequences, _("Yes, start over"), cost=ANY_COST)


def _landscaping(play: Play, change: land.LandChange) -> Question | None:
    change.apply(after := deepcopy(play.estate))
    if not (harms := play.foresight.harms_in(after)):
        return None
    paid = _("It costs {price}, which is not refunded.").format(price=money(change.price))
    title, cost = _("Change this ground?"), Cost(change.price)
    return Question(title, [paid], _("Yes, change it"), cost=cost, harms=harms)
