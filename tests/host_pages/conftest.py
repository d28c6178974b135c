import pytest

from tests.hosts import a_host, host  # noqa: F401


@pytest.fixture(autouse=True)
def _quick(quick_hashes):
    pass


@pytest.fixture
def hana(app):
    """She is player 1, and a host."""
    return a_host(app)
