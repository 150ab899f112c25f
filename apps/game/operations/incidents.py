"""One bad row must not stop the world: it is set aside until an operator retries it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.db import InterfaceError, OperationalError, models, transaction

from apps.game.models import Incident

logger = logging.getLogger(__name__)

# No row is to blame for these: the tick stops, and the next one takes it up.
OUTAGES = (OperationalError, InterfaceError)


@contextmanager
def set_aside_on_failure(model: type[models.Model], row_id: int, tick: int) -> Iterator[None]:
    """`model` has a `set_aside` column, which its phase of the tick respects."""
    try:
        yield
    except OUTAGES:
        raise
    except Exception:
        label = model._meta.label_lower
        logger.exception("Tick %d set %s %d aside", tick, label, row_id)
        with transaction.atomic():
            model._default_manager.filter(pk=row_id).update(set_aside=True)
            Incident.objects.update_or_create(
                model=label, row_id=row_id, defaults={"tick": tick, "error": traceback.format_exc()}
            )


@transaction.atomic
def retry(incident: Incident) -> None:
    """The next tick takes the row up again. A zoo's clock was stopped meanwhile."""
    apps.get_model(incident.model)._default_manager.filter(pk=incident.row_id).update(
        set_aside=False
    )
    incident.delete()
