import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass

from apps.pages.presenters.art import Portrait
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
