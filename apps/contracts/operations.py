"""Offering and answering contracts. The lock on its zoo guards a contract."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F

from apps.cities.operations.deals import save_relations
from apps.contracts import queries
from apps.contracts.models import Contract
from apps.contracts.rules.answering import Fulfilment, plan_answer
from apps.contracts.rules.messages import ContractEvent
from apps.contracts.rules.offering import draw_contracts
from apps.contracts.rules.state import FULFILLED_KEPT, ContractState
from apps.core.pruning import surplus
from apps.core.tracking import Tracker
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import fetch_won_lots
from apps.world.queries import world_seed
from apps.world.rules.weather import Sky
from apps.zoo.operations.store import acting, editing
from apps.zoo.queries import zoo_with_site, zoos_on_the_map
from apps.zoo.rules.state import Estate


def offer_contracts(zoo_ids: Sequence[int], tick: int) -> None:
    """Safe to repeat: a zoo has one set of offers for each reading of its clock."""
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        sky = Sky(edit.content, world_seed(), tick)
        served = Contract.objects.filter(zoo__in=zoo_ids, offered_at=F("zoo__clock"))
        for zoo in zoos_on_the_map(*sorted({*zoo_ids} - {*served.values_list("zoo", flat=True)})):
            estate = edit.estates[zoo.pk]
            recent = queries.recent_contracts(estate)
            if drawn := draw_contracts(queries.means_of(zoo, estate, sky), recent):
                Tracker(Contract, ContractState).write(drawn)
                estate.record(ContractEvent.CONTRACTS_OFFERED, count=len(drawn))


def answer_contract(
    zoo_id: int, contract_id: int, answer: str, animal_id: int | None = None
) -> Fulfilment:
    with acting(zoo_id) as (estate, edit):
        contract = queries.contract_of(zoo_id, contract_id)
        facts = queries.facts_of(estate, edit.content, edit.tick)
        plan = plan_answer(facts, contract, answer, animal_id)
        gift = plan.apply(estate, queries.sender_of(contract))
        Contract.objects.filter(pk=contract_id).update(answer=contract.answer)
        save_relations([facts.relations])
        if gift:
            edit.save()
            Delivery.objects.create(zoo_id=zoo_id, animal_id=gift.id, origin_id=contract.site_id)
            fetch_won_lots(edit, zoo_with_site(zoo_id))
        return plan


def note_cleared_zone(estate: Estate, zone_id: int, **_: Any) -> None:
    """Receives `zone_cleared`, under the zoo's lock."""
    for contract in queries.open_contracts(estate):
        if contract.zone_id == zone_id and not contract.found:
            Contract.objects.filter(pk=contract.id).update(found=True)
            estate.record(ContractEvent.CONTRACT_FOUND, contract=contract.kind)


def withdraw_contracts(zoo_id: int) -> None:
    """Under the zoo's lock. The rows stay, so that their offers are not made again."""
    Contract.objects.filter(zoo_id=zoo_id, answer="").update(ends_at=F("offered_at"))


def forget_old_contracts(zoo_ids: Sequence[int]) -> None:
    past = Contract.objects.filter(zoo__in=zoo_ids, ends_at__lt=F("zoo__clock"))
    past.filter(answer="").delete()
    Contract.objects.filter(pk__in=surplus(past, "zoo", kept=FULFILLED_KEPT)).delete()
