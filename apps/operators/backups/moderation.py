"""A restore turns back the game, but not what protects players from each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from apps.operators.backups.accounts import Identity
from apps.social.models import Block, Mute, Report
from apps.social.operations.blocks import separate
from apps.social.operations.removing import remove_words
from apps.zoo.models import Zoo

_OF_A_REPORT = "words", "removed", "outcome", "closed_at"


@contextmanager
def keeping_moderation() -> Iterator[None]:
    """Replace the game inside. Mutes, blocks and reports stay, for the players who are in both."""
    before = _players()
    mutes, blocks = list(Mute.objects.all()), list(Block.objects.order_by("pk"))
    reports = list(Report.objects.order_by("pk"))
    yield
    # By the id that each had before.
    zoos = {before[who].pk: zoo for who, zoo in _players().items() if who in before}
    _keep_mutes(zoos, mutes)
    for block in blocks:
        if block.zoo_id in zoos and block.other_id in zoos:
            separate(zoos[block.zoo_id], zoos[block.other_id])
    for report in reports:
        if report.author_id in zoos:
            _keep_report(zoos, report)


def _players() -> dict[Identity, Zoo]:
    zoos = Zoo.objects.exclude(owner=None).select_related("owner")
    return {(zoo.owner.pk, zoo.owner.date_joined): zoo for zoo in zoos if zoo.owner}


def _keep_mutes(zoos: dict[int, Zoo], mutes: list[Mute]) -> None:
    today = {zoos[mute.zoo_id].pk: mute for mute in mutes if mute.zoo_id in zoos}
    lifted = {zoo.pk for zoo in zoos.values()} - today.keys()
    for mute in Mute.objects.all():
        if mute.zoo_id in lifted:
            mute.delete()
    for zoo_id, mute in today.items():
        Mute.objects.update_or_create({"until": mute.until, "reason": mute.reason}, zoo_id=zoo_id)


def _keep_report(zoos: dict[int, Zoo], today: Report) -> None:
    author, reporter = zoos[today.author_id or 0], zoos.get(today.reporter_id or 0)
    report, _ = Report.objects.update_or_create(
        {name: getattr(today, name) for name in _OF_A_REPORT}
        | {"reporter": reporter, "note": today.note if reporter else ""},
        author=author,
        subject=today.subject,
        number=today.number,
        created_at=today.created_at,
    )
    for line in report.removed:
        remove_words(report, report.quotes[line])
