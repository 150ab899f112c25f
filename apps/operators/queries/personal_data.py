"""All that is stored about one player, as JSON values. It holds no secret, theirs or another's."""

from typing import Any

from axes.models import AccessAttempt
from django.db.models import Q
from rest_framework.authtoken.models import Token

from apps.accounts.models import User
from apps.content.queries import live_content
from apps.core.reading import snapshot
from apps.operators.models import LogbookEntry
from apps.saves.exporting import export_save
from apps.trade.models import Bid, Lot, Sale
from apps.zoo.models import Animal, JournalEntry, LedgerLine, Zoo
from apps.zoo.queries import LIVING, zoo_of
from apps.zoo.wording import tell

_ACCOUNT = (
    *("username", "email", "unconfirmed_email", "language"),
    *("date_joined", "last_login", "suspended_for"),
)
_LOT = "id", "species", "opened_at", "opening_price", "buy_now", "reserve", "price", "status"


def personal_data(user: User) -> dict[str, Any]:
    with snapshot():
        zoo, token = zoo_of(user.pk), Token.objects.filter(user=user).first()
        failures = AccessAttempt.objects.filter(username=user.username).order_by("pk")
        deeds = LogbookEntry.objects.filter(params__player=user.username, at__gte=user.date_joined)
        return {
            "account": {
                **{name: getattr(user, name) for name in _ACCOUNT},
                "roles": list(user.groups.order_by("name").values_list("name", flat=True)),
                "token_created": token and token.created,
            },
            # Without their addresses, which may be someone else's.
            "failed_logins": list(failures.values("attempt_time", "failures_since_start")),
            "operators_actions": [{"at": deed.at, "text": str(deed)} for deed in deeds],
            "zoo": zoo and export_save(zoo.pk),
            "history": zoo and _history(zoo),
        }


def _history(zoo: Zoo) -> dict[str, Any]:
    content = live_content()
    sales = Sale.objects.filter(Q(seller=zoo) | Q(buyer=zoo)).order_by("pk")
    gone = Animal.objects.filter(zoo=zoo).exclude(state__in=LIVING).order_by("serial")
    ledger = LedgerLine.objects.filter(zoo=zoo).order_by("pk")
    return {
        "site": {"x": zoo.site.x, "y": zoo.site.y},
        "journal": [
            {"tick": entry.tick, "code": entry.code, "text": tell(entry, content)}
            for entry in JournalEntry.objects.filter(zoo=zoo).order_by("pk")
        ],
        "ledger": list(ledger.values("tick", "code", "params", "currency", "amount")),
        "lots": list(Lot.objects.filter(seller=zoo).order_by("pk").values(*_LOT)),
        "bids": list(Bid.objects.filter(zoo=zoo).order_by("pk").values("lot", "amount", "tick")),
        "sales": [
            {
                "tick": sale.tick,
                "species": sale.species,
                "price": sale.price,
                "role": "seller" if sale.seller_id == zoo.pk else "buyer",
            }
            for sale in sales
        ],
        "former_animals": list(gone.values("name", "species", "state", "death_cause")),
    }
