from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.contracts import AnsweredContract, ChosenAnswer, Contract, OpenContract
from apps.contracts import queries
from apps.contracts.operations import answer_contract
from apps.contracts.rules.state import Reward


class ListContracts(Reading):
    """Your open contracts, those that end soonest first."""

    gives = Contract
    many = True

    def read(self, player: PlayerContext) -> list[OpenContract]:
        found = queries.open_contracts(player.estate)
        facts = queries.facts_of(player.estate, player.content, player.tick)
        sites = queries.sites_of(found)
        return [
            OpenContract(each, facts, sites[each.site_id], sites.get(each.zone_id or 0))
            for each in found
        ]


class AnswerContract(Action):
    """Close a contract that is met, and take the reward of one of its answers."""

    takes = ChosenAnswer
    gives = AnsweredContract

    @staticmethod
    def operation(zoo_id: int, contract_id: int, answer: str, animal_id: int | None) -> Reward:
        return answer_contract(zoo_id, contract_id, answer, animal_id).reward
