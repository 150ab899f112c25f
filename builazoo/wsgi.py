import os

from django.core.wsgi import get_wsgi_application

from apps.security.checks import require_safe_settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builazoo.settings")

require_safe_settings()
application = get_wsgi_application()
