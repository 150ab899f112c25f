from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from apps.content.rules.catalogue import Catalogue
from apps.prestige.models import Giving
from apps.prestige.queries import giving_of
from apps.prestige.rules.giving import Donation, GivingState, Study, plan_donation, plan_study
from apps.zoo.operations.store import acting
from apps.zoo.rules.state import Estate


def donate(zoo_id: int) -> Donation:
    with _giving(zoo_id) as (estate, content, giving):
        return plan_donation(estate, content, giving).apply(estate)


def publish_study(zoo_id: int) -> Study:
    with _giving(zoo_id) as (estate, content, giving):
        return plan_study(estate, content, giving).apply(estate)


@contextmanager
def _giving(zoo_id: int) -> Iterator[tuple[Estate, Catalogue, GivingState]]:
    with acting(zoo_id) as (estate, edit):
        giving = giving_of(zoo_id, edit.content, edit.tick)
        yield estate, edit.content, giving
        Giving(zoo_id=zoo_id, **asdict(giving)).save()
