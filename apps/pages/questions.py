import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from apps.pages.drawing.art import Portrait
from apps.wording.formats import figure, money
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.harms import Harm


@dataclass(frozen=True)
class Question:
    """A yes holds only while the title and the consequences read the same.

    `remarks` are shown too, but may drift with the clock. `grave` if something is lost, rather
    than only settled. `cost` is the one that it quotes; without it, that of the button stands.
    `harms` are the dangers that a yes accepts. It is `final` if what it does cannot be undone.
    """

    title: str
    consequences: Sequence[str]
    yes: str
    portrait: Portrait | None = None
    grave: bool = True
    cost: Cost | None = None
    remarks: Sequence[str] = ()
    harms: Sequence[Harm] = ()
    final: bool = True

    @property
    def digest(self) -> str:
        words = json.dumps([self.title, *self.consequences])
        return hashlib.sha256(words.encode()).hexdigest()[:32]


def with_price(question: Question | None, cost: Cost, shown: Cost, goods: str) -> Question:
    """The action's own question if it has one, with the true cost added, and what it buys."""
    title, said = _wording(cost, shown)
    if question is None:
        lines = [goods, said] if goods else [said]
        return Question(title, lines, _("Yes, go ahead"), grave=False, cost=cost)
    return replace(question, remarks=[*question.remarks, said], cost=cost)


def _wording(cost: Cost, shown: Cost) -> tuple[str, str]:
    if cost.coins <= shown.coins:
        title = _("Spend {price} research points?")
        said = _("It takes {price} research points, and not the {shown} that the button showed.")
        figures = {"price": figure(cost.points), "shown": figure(shown.points)}
    elif cost.coins > 0:
        title = _("Pay {price}?")
        said = _("It costs {price} in all.")
        if shown.coins > 0:
            said = _("It costs {price} in all, and not the {shown} that the button showed.")
        figures = {"price": money(cost.coins), "shown": money(shown.coins)}
    else:
        title = _("Accept {price}?")
        said = _("It pays {price}, and not the {shown} that the button showed.")
        figures = {"price": money(-cost.coins), "shown": money(-shown.coins)}
    return title.format(**figures), said.format(**figures)
