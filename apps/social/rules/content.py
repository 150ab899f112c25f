"""The limits on friends, clubs and texts, as published. The model says what each number means."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Tuning


@dataclass(frozen=True, kw_only=True)
class SocialTuning(Tuning):
    table = "social_tuning"

    most_friends: int
    link_places: int
    most_blocks: int
    club_size: int
    message_length: int
    note_length: int
    texts_an_hour: int
    requests_an_hour: int
    reports_an_hour: int
