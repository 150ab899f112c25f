from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class ContractRefusal(RefusalCode):
    CONTRACT_CLOSED = gettext_noop("This contract is over.")
    CONTRACT_NOT_MET = gettext_noop("This contract is not met yet.")
    UNKNOWN_ANSWER = gettext_noop("Choose one of this contract's answers.")
    ANIMAL_NEEDED = gettext_noop("Choose the animal to hand over.")
    NO_ANIMAL_NEEDED = gettext_noop("This contract takes no animal.")
    NOT_AS_ASKED = gettext_noop("{name} is not what this contract asks for.")


class ContractEvent(JournalCode):
    CONTRACTS_OFFERED = gettext_noop("New contracts are waiting for you: {count}.")
    CONTRACT_FOUND = gettext_noop("Your ranger has what “{contract}” asks for. Go and answer it.")
    CONTRACT_DONE = gettext_noop("Contract fulfilled: “{contract}”. Prestige: +{points}.")
    HANDED_OVER = gettext_noop("{name} ({species}) left for {site}.")
    ENTRUSTED = gettext_noop("{site} entrusts you with {name} ({species}).")


class ContractReason(LedgerCode):
    CONTRACT = gettext_noop("Contracts")
