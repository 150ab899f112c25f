"""The one path of a player's action, from a page or from the API."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.receipts import act_once
from apps.core.prepared import prepared
from apps.core.rules.refusals import NotFound
from apps.notifications.operations.sending import caused_by
from apps.stats.operations.absences import attending
from apps.zoo.models import Zoo
from apps.zoo.operations.store import guarding
from apps.zoo.rules.costs import ANY_COST, Cost, require_within
from apps.zoo.rules.state import ZooState


@dataclass(frozen=True)
class Intent:
    """Who acts, and what they agreed to.

    A second intent with the same `key` gets the first one's answer, if its `request` is the same.
    `check` runs once the zoo is locked and before anything changes. It raises to stop the action.
    """

    user_id: int
    zoo_id: int
    limit: Cost = ANY_COST
    key: str = ""
    request: str = ""
    check: Callable[[], None] = lambda: None


@transaction.atomic
def perform(intent: Intent, operation: Callable[[], Any]) -> Any:
    """Run `operation`, whose answer is JSON. Whatever is raised undoes all of it."""

    def act() -> Any:
        guard = _Guard(intent)
        with (
            attending(intent.zoo_id),
            caused_by(intent.user_id),
            guarding(intent.zoo_id, guard.around_edit),
        ):
            answer = operation()
            guard.require_within_limit()
        return answer

    return act_once(intent.user_id, intent.key, intent.request, act) if intent.key else act()


class _Guard:
    """It measures the purse instead of asking the rule, so no action can forget its price."""

    def __init__(self, intent: Intent) -> None:
        self._intent = intent
        self._costs: list[Cost] = []

    @contextmanager
    def around_edit(self, zoo: ZooState) -> Iterator[None]:
        if not self._costs:
            self._require_owner()
            self._intent.check()
        coins, points = zoo.coins, zoo.research
        yield
        self._costs.append(Cost(coins - zoo.coins, points - zoo.research))

    def require_within_limit(self) -> None:
        assert self._costs, "An action must lock its zoo."
        require_within(Cost(*map(sum, zip(*self._costs, strict=True))), self._intent.limit)

    def _require_owner(self) -> None:
        """The account may have been deleted or suspended while the request waited for the lock."""
        if self._intent.zoo_id not in _playable_by(self._intent.user_id):
            raise NotFound


@prepared
def _playable_by(user_id: int) -> QuerySet[Zoo, int]:
    return Zoo.objects.filter(owner=user_id, owner__suspended_for="").values_list("pk", flat=True)
