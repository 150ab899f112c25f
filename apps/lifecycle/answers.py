"""The usual answers to a step. Any other is a method named after the step."""

from dataclasses import dataclass


class Answer:
    pass


class Delete(Answer):
    """The owner's rows are deleted."""


class NoRows(Answer):
    """A new zoo has none."""


class Listed(Answer):
    """The download lists these columns of the owner's rows, oldest first."""

    def __init__(self, section: str, *columns: str) -> None:
        self.section, self.columns = section, columns


@dataclass(frozen=True)
class Keep(Answer):
    """The rows stay as they are."""

    because: str


@dataclass(frozen=True)
class LeaveOut(Answer):
    """The save or the download does without them."""

    because: str


@dataclass(frozen=True)
class Elsewhere(Answer):
    """Other code sees to them during this step."""

    where: str


IN_THE_SAVE = Elsewhere("The download holds a save.")
