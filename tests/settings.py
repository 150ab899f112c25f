import atexit
import os
import shutil
import tempfile

os.environ["BUILAZOO_HOME"] = tempfile.mkdtemp(prefix="builazoo-tests-")
os.environ["BUILAZOO_TICK_SECONDS"] = "60"
os.environ["BUILAZOO_RATE_LIMITS"] = "off"
os.environ["BUILAZOO_PUSH_CONTACT"] = ""
os.environ["BUILAZOO_METRICS_TOKEN"] = ""
atexit.register(shutil.rmtree, os.environ["BUILAZOO_HOME"], ignore_errors=True)

from builazoo.settings import *  # noqa: E402, F403
from builazoo.settings import BUILAZOO_HOME, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Look files up on request, rather than list them all for each test client.
WHITENOISE_AUTOREFRESH = True

DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A real file: threads and the live server each need a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": BUILAZOO_HOME / "test.sqlite3"}
