from tests.studio.conftest import designer, operator  # noqa: F401
