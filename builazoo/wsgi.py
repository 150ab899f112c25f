import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from apps.security.checks import require_safe_settings
from apps.security.counters import counters

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builazoo.settings")

require_safe_settings()
application = get_wsgi_application()

# Left to the first requests, these would be loaded by several threads at once.
counters()
reverse("home")
