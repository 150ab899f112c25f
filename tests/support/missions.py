"""Contracts and programmes in a stored world."""

from django.db.models import F

from apps.conservation.models import Programme
from apps.contracts.models import Contract
from apps.contracts.operations import offer_contracts
from apps.contracts.rules.state import Reward, Terms
from apps.world.models import Site
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source
from tests.support.game import give_animal, run_ticks


def offers_for(zoo):
    """Draws its contracts now. Returns them by kind."""
    offer_contracts([zoo.pk], current_tick())
    return {each.kind: each for each in Contract.objects.filter(zoo=zoo).order_by("pk")}


def give_contract(zoo, task="supply", species="rabbit", *rewards, **terms):
    """From a mayor. Unless told otherwise, it pays 16 prestige and 25 relation, or 8 and $90."""
    rewards = rewards or (Reward("mascot_gift", 16, 25), Reward("mascot_fee", 8, coins=90))
    clock = estate_of(zoo.pk).zoo.clock
    return Contract.objects.create(
        zoo=zoo,
        kind="mascot",
        site=Site.objects.within(zoo.site.spot, 500).filter(kind="city").earliest("pk"),
        offered_at=clock - 1,
        slot=Contract.objects.count(),
        ends_at=clock + 100,
        task=task,
        offers=[each._asdict() for each in rewards],
        **Terms(species, **terms)._asdict(),
    )


def home_bred(zoo, species="rabbit", **details):
    return give_animal(zoo, species, source=Source.BORN, **details)


def prestige(zoo):
    return Zoo.objects.get(pk=zoo.pk).prestige


def end_the_week():
    Programme.objects.filter(closed=False).update(ends_at=current_tick() + 1)
    run_ticks(1)


def age(zoo, ticks):
    """Brings the end of its contracts nearer."""
    Contract.objects.filter(zoo=zoo).update(ends_at=F("ends_at") - ticks)
