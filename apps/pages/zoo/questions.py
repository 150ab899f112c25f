"""What the zoo and its cities ask before they act."""

from copy import deepcopy
from dataclasses import replace

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import share
from apps.pages.market.presenters.selling import second_thoughts, unlisted
from apps.pages.missions.wanted import missions_that_want
from apps.pages.parts import animal_title, building_title
from apps.pages.questions import Question
from apps.trade.rules import labs
from apps.wording.formats import local, money
from apps.zoo.rules import breeding, construction, land
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import DecorationKind


def lab_sale(player: PageContext, animal_id: int) -> Question:
    estate, content = unlisted(player.estate), player.content
    sale = labs.plan_sale(estate, content, animal_id)
    animal, price = sale.animal, money(sale.price)
    paid = _("A lab will pay {price} at once. {name} will not come back.")
    said = [paid.format(price=price, name=animal.name)]
    if pair := estate.pair_of(animal):
        [partner] = (each for each in breeding.partners(estate, pair) if each is not animal)
        said.append(_("{name} will lose its partner.").format(name=partner.name))
    title = _("Sell {animal} to a lab?").format(animal=animal_title(content, animal))
    portrait = art.animal_portrait(content, animal)
    harms = player.foresight.harms_of(
        lambda copy: replace(sale, animal=copy.animal(animal_id)).apply(copy)
    )
    remarks = [*second_thoughts(player, animal), *missions_that_want(player, animal)]
    cost = Cost(-sale.price)
    return Question(title, said, _("Yes, sell"), portrait, cost=cost, remarks=remarks, harms=harms)


def pairing(player: PageContext, animal_id: int, mate: int) -> Question | None:
    """Only if it parts a pair."""
    estate, content, after = player.estate, player.content, player.estate.copy()
    plan = breeding.plan_pairing(after, content, animal_id, mate)
    if not plan.parted:
        return None
    taken_over = plan.taken_over(after)
    plan.apply(after)
    breeding.match_pairs(after, content)
    said, remarks = [], []
    for pair in plan.parted:
        first, second = breeding.partners(after, pair)
        left = second if first.id in (animal_id, mate) else first
        if found := after.pair_of(left):
            [other] = (each for each in breeding.partners(after, found) if each is not left)
            words = _("{name} will lose its partner, and pair with {other}.")
            said.append(words.format(name=left.name, other=other.name))
        else:
            said.append(_("{name} will lose its partner.").format(name=left.name))
        if pair is not taken_over and (progress := breeding.progress_at(pair, estate.zoo.clock)):
            lost = _("{first} and {second} lose their progress towards a birth: {share}.")
            remarks.append(lost.format(first=first.name, second=second.name, share=share(progress)))
    title = _("Pair {name} with {mate}?").format(name=plan.animal.name, mate=plan.mate.name)
    portrait = art.animal_portrait(content, plan.mate)
    return Question(
        title, said, _("Yes, pair them"), portrait, bool(remarks), remarks=remarks, final=False
    )


def demolition(player: PageContext, building_id: int) -> Question:
    after, building = deepcopy(player.estate), player.estate.building(building_id)
    refund = construction.plan_demolition(after, player.content, building_id).apply(after)
    said = _("You will get {refund} back, and lose all its levels.").format(refund=money(refund))
    return Question(
        _("Demolish: {building}?").format(building=building_title(player.content, building)),
        [said],
        _("Yes, demolish"),
        art.building_portrait(player.content, building.kind, building.level),
        cost=Cost(-refund),
        harms=player.foresight.harms_in(after),
    )


def decoration_removal(player: PageContext, decoration_id: int) -> Question:
    content, decoration = player.content, player.estate.decoration(decoration_id)
    kind = content.get(DecorationKind, decoration.kind)
    refund = decorating.plan_removal(player.estate, content, decoration_id).refund
    return Question(
        _("Remove: {decoration}?").format(decoration=local(kind.name)),
        [_("You will get {refund} back. Moving it is free.").format(refund=money(refund))],
        _("Yes, remove it"),
        art.portrait(content, kind.sprite),
        cost=Cost(-refund),
    )


def biome_change(player: PageContext, x: int, y: int, biome: str, reach: int) -> Question | None:
    return _landscaping(
        player, land.plan_biome_change(player.estate, player.content, x, y, biome, reach)
    )


def temperature_change(
    player: PageContext, x: int, y: int, temperature: int, reach: int
) -> Question | None:
    change = land.plan_temperature_change(player.estate, player.content, x, y, temperature, reach)
    return _landscaping(player, change)


def _landscaping(player: PageContext, change: land.LandChange) -> Question | None:
    change.apply(after := deepcopy(player.estate))
    if not (harms := player.foresight.harms_in(after)):
        return None
    paid = _("It costs {price}, which is not refunded.").format(price=money(change.price))
    title, cost = _("Change this ground?"), Cost(change.price)
    return Question(title, [paid], _("Yes, change it"), cost=cost, harms=harms)
