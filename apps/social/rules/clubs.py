"""Who may do what in a club."""

from enum import IntEnum

LONGEST_NAME = 40


class Rank(IntEnum):
    MEMBER = 0
    OFFICER = 1
    LEADER = 2
