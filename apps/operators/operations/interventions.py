from django.db import transaction

from apps.cities.models import City
from apps.cities.operations import events
from apps.game.models import Incident
from apps.game.operations import incidents
from apps.operators.models import LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.rules.messages import LogbookCode


def retry(by: Operator, chosen: list[Incident]) -> None:
    # A transaction each: a zoo's row must not stay locked while the next is waited for.
    for incident in chosen:
        with transaction.atomic():
            record(by, LogbookCode.RETRIED, row=str(incident))
            incidents.retry(incident)


@transaction.atomic
def start_event(by: Operator, city: City, event_key: str) -> LogbookEntry:
    events.start_event(city.pk, event_key)
    return record(by, LogbookCode.STARTED_EVENT, event=event_key, site=str(city))
