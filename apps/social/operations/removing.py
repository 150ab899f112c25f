"""Taking reported words away. Words that have been changed or deleted since are left alone."""

from itertools import count

from apps.core.rules.names import name_key, rival_keys
from apps.social.models import Club, Report
from apps.social.queries.received import SOURCES
from apps.social.rules.reports import Part, Quote
from apps.zoo.models import Cell, Zoo
from apps.zoo.operations.store import editing


def remove_words(report: Report, quote: Quote) -> bool:
    """A text, a club's name or motto, or a habitat's sign. Returns whether it was still there."""
    match quote.part:
        case Part.TEXT:
            rows = SOURCES[report.subject].table._default_manager
            return bool(rows.filter(pk=report.number, text=quote.text).delete()[0])
        case Part.MOTTO:
            return bool(Club.objects.filter(pk=report.number, motto=quote.text).update(motto=""))
        case Part.CLUB_NAME:
            name = _free_club_name(report.number)
            club = Club.objects.filter(pk=report.number, name=quote.text)
            return bool(club.update(name=name, name_key=name_key(name)))
        case Part.HABITAT if report.author_id:
            return _take_sign_down(report.author_id, quote.text)
    return False


def _free_club_name(club_id: int) -> str:
    others = Club.objects.exclude(pk=club_id)
    names = (f"Club {number}" for number in count(club_id))
    return next(n for n in names if not others.filter(name_key__in=rival_keys(n)).exists())


def _take_sign_down(zoo_id: int, name: str) -> bool:
    # One that was set aside may not load.
    if Zoo.objects.filter(pk=zoo_id, set_aside=True).exists():
        return bool(Cell.objects.filter(zoo=zoo_id, habitat_name=name).update(habitat_name=""))
    with editing(zoo_id) as edit:
        cells = [cell for cell in edit.estates[zoo_id].cells.values() if cell.habitat_name == name]
        for cell in cells:
            cell.habitat_name = ""
        return bool(cells)
