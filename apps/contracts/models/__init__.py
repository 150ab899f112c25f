from apps.contracts.models.content import Answer, ContractKind, ContractTuning
from apps.contracts.models.state import Contract

__all__ = ["Answer", "Contract", "ContractKind", "ContractTuning"]
