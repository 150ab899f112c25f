"""For processes on a world of the tests' content, to which `setup` must not add the game's."""

from builazoo.settings import *  # noqa: F403
from builazoo.settings import BUILAZOO_HOME

STARTER_CONTENT = BUILAZOO_HOME
