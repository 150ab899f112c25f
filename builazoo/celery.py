import os
import sys

from celery import Celery, Task, signals
from django.core.exceptions import ImproperlyConfigured
from django.db import close_old_connections

from apps.security.checks import require_safe_settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builazoo.settings")

app = Celery("builazoo")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.celeryd_init.connect
@signals.beat_init.connect
def refuse_unsafe_settings(**_: object) -> None:
    try:
        require_safe_settings()
    except ImproperlyConfigured as unsafe:
        # Celery would log an exception raised here, and carry on.
        sys.exit(str(unsafe))


@signals.task_prerun.connect
@signals.task_postrun.connect
def drop_unfit_connections(task: "Task[..., object]", **_: object) -> None:
    """As Django does around a request: one that is too old is closed, and the rest are checked."""
    if not task.request.is_eager:
        close_old_connections()
