from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.contracts.rules.content import ContractKind, check_answers
from apps.contracts.rules.messages import ContractEvent
from apps.expeditions.signals import zone_cleared
from apps.notifications.rules.kinds import Kind, register_notifications


class ContractsConfig(AppConfig):
    name = "apps.contracts"
    verbose_name = _("Contracts")

    def ready(self) -> None:
        # They import models.
        from apps.content.wording import register_names
        from apps.contracts.operations import note_cleared_zone

        register_names(contract=ContractKind)
        register_checks(check_answers)
        register_notifications(
            Kind.MISSIONS, ContractEvent.CONTRACTS_OFFERED, ContractEvent.CONTRACT_FOUND
        )
        zone_cleared.connect(note_cleared_zone)
