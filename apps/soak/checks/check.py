from dataclasses import dataclass

PLAYERS = "(SELECT id FROM zoo_zoo WHERE owner_id IS NOT NULL)"


@dataclass(frozen=True)
class Check:
    """Two ways to count one thing. Each query gives keys and amounts, which are summed by key.

    `confirmed` has a row for each action that the API confirmed, and each `opening_…` table is a
    copy from before the first. The key fills the braces of `subject`.
    """

    subject: str
    expected: str
    found: str
