"""All that is stored about one player, as JSON values. It holds no secret, theirs or another's."""

from typing import Any

from apps.accounts.models import User
from apps.core.reading import snapshot
from apps.lifecycle import registry
from apps.lifecycle.steps import Sections
from apps.saves.exporting import export_save
from apps.zoo.queries import zoo_of

# Sections come in this order, and any other after them.
_FIRST = (
    *("account", "failed_logins", "operators_actions"),
    *("site", "journal", "ledger", "lots", "bids", "sales", "former_animals", "first_births"),
)


def personal_data(user: User) -> dict[str, Any]:
    with snapshot():
        zoo = zoo_of(user.pk)
        return {
            **_in_order(registry.download_account(user)),
            "zoo": zoo and export_save(zoo.pk, secrets=False),
            "history": zoo and _in_order(registry.download_zoo(zoo)),
        }


def _in_order(sections: Sections) -> Sections:
    return {name: sections[name] for name in _FIRST if name in sections} | sections
