"""A turn-based battle, as it is stored between moves."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from apps.expeditions.rules.fighters import Fighter


class MoveKind(StrEnum):
    ATTACK = "attack"
    SKILL = "skill"
    ITEM = "item"
    GUARD = "guard"
    FLEE = "flee"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    FLED = "fled"


@dataclass(frozen=True, slots=True)
class BattleMove:
    """`key` names a skill or a consumable. With no `target`, the first enemy standing."""

    act: str
    key: str = ""
    target: int | None = None


@dataclass(slots=True)
class Battle:
    """Fighter 0 is the ranger. `log` holds the codes and parameters of the last move's rounds.

    `used` holds the keys of the consumables that the ranger has used. `hard_zone` is the key of
    the row that gives the enemies heavy blows, if they have any.
    """

    seed: str
    fighters: list[Fighter]
    round: int = 0
    outcome: str | None = None
    log: list[dict[str, Any]] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    hard_zone: str | None = None

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        fighters = [
            Fighter(**each | {"statuses": dict(each["statuses"])}) for each in stored["fighters"]
        ]
        log, used = list(stored["log"]), list(stored.get("used", ()))
        return replace(cls(**stored), fighters=fighters, log=log, used=used)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def rehearsal(self, seed: str = "") -> Self:
        """A copy to play on, with other dice."""
        fighters = [replace(each, statuses=dict(each.statuses)) for each in self.fighters]
        return replace(self, seed=seed, fighters=fighters, log=[])

    @property
    def ranger(self) -> Fighter:
        return self.fighters[0]

    @property
    def enemies(self) -> list[Fighter]:
        return self.fighters[1:]

    @property
    def targets(self) -> list[int]:
        return [at for at, fighter in enumerate(self.fighters) if at and fighter.standing]
