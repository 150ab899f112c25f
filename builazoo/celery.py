import os
import sys

from celery import Celery, signals
from django.core.exceptions import ImproperlyConfigured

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
