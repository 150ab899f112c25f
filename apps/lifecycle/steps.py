"""The steps in the life of a player's data, and what a method that answers one is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from apps.content.rules.catalogue import Catalogue
    from apps.saves.format import Save
    from apps.zoo.operations.store import Editing
    from apps.zoo.rules.state import Estate

# JSON values, by the name that they have in a save or in the download.
Sections = dict[str, Any]


class Step(StrEnum):
    # These four are given a `ZooChange`, but erasing an account's tables is given the account.
    FOUNDING = auto()
    STARTING_OVER = auto()
    # A new bot gets the zoo: from a ruined bot, or once a player's data has been erased.
    TAKEOVER = auto()
    ERASING = auto()
    # Given an `Export`. Returns `Sections` of the save.
    EXPORTING = auto()
    # Given an `Import`. May yield a sentence for whatever is not as the save had it.
    IMPORTING = auto()
    # Given the zoo or the account. Returns `Sections` of the download, which holds no secret.
    DOWNLOADING = auto()
    # Given a `Pruning`.
    PRUNING = auto()
    # Once a game day, for all players at once. Given nothing, and under no lock.
    EXPIRING = auto()


@dataclass(frozen=True)
class ZooChange:
    """A zoo under its lock."""

    zoo_id: int
    edit: "Editing"

    @property
    def estate(self) -> "Estate":
        return self.edit.estates[self.zoo_id]


@dataclass(frozen=True)
class Import(ZooChange):
    """The estate is already the save's."""

    save: "Save"


@dataclass(frozen=True)
class Export:
    """A zoo as of one moment, without a lock."""

    zoo_id: int
    estate: "Estate"
    tick: int


@dataclass(frozen=True)
class Pruning:
    """A batch of zoos under their locks."""

    zoo_ids: Sequence[int]
    content: "Catalogue"
    tick: int
