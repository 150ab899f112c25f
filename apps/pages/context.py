"""What every presenter starts from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.actions.context import PlayerContext
from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.pages.page_version import PageVersion
from apps.pages.zoo.selection import Selection
from apps.wording.messages import explain
from apps.world.models import World
from apps.zoo.queries import estate_of
from apps.zoo.rules.costs import FREE, Cost
from apps.zoo.rules.state import BuildingState


@dataclass(frozen=True)
class Action:
    """A form to post, for `{% action_button %}`. With a `reason`, it is greyed out.

    `price` is written on the button. `cost` is sent with the form, as the most that it may take.
    """

    url: str
    fields: Mapping[str, Any]
    price: int | None = None
    reason: str = ""
    cost: Cost = FREE


class PageContext(PlayerContext):
    """A player's context, with what only pages have: a version, a selection and buttons."""

    def __init__(self, current: PageVersion, selection: Selection) -> None:
        super().__init__(current.zoo)
        self.version, self.selection = current.version, selection
        self.inbox = current.inbox
        self.world = World(seed=current.seed, tick=current.tick)
        # The estate first: content that is newer knows all its species, and older may not.
        self.estate, self.content = estate_of(self.zoo.pk), live_content()

    def action(
        self,
        url: str,
        outcome: object = None,
        price: int | None = None,
        *,
        cost: Cost | None = None,
        **fields: Any,
    ) -> Action:
        """`outcome` is a plan or its refusal. A refusal has no price, so one can be given.

        Give the `cost` if it is not the price: for a reward, or for research points.
        """
        reason = explain(outcome, self.content) if isinstance(outcome, Refusal) else ""
        return Action(url, fields, price, reason, cost or Cost(price or 0))

    def sale(self, url: str, outcome: object, price: int, **fields: Any) -> Action:
        """An action that pays the price on its button."""
        return self.action(url, outcome, price, cost=Cost(-price), **fields)

    def best_building(self, kind: str) -> BuildingState | None:
        of_kind = (each for each in self.estate.buildings if each.kind == kind)
        return max(of_kind, key=lambda each: each.level, default=None)

    def building_url(self, kind: str) -> str:
        building = self.best_building(kind)
        return self.selection.instead(building=building and building.id)
