"""What differs between machines comes from the environment: see docs/operators/running.md."""

from builazoo.settings.api import *  # noqa: F403
from builazoo.settings.base import *  # noqa: F403
from builazoo.settings.mail import *  # noqa: F403
from builazoo.settings.push import *  # noqa: F403
from builazoo.settings.security import *  # noqa: F403
from builazoo.settings.tasks import *  # noqa: F403
