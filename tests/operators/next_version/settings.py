from tests.support.stack_settings import *  # noqa: F403
from tests.support.stack_settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.operators.next_version"]
