import pytest

from tests.hosts import a_host, host  # noqa: F401


@pytest.fixture(autouse=True)
def _quick(quick_hashes):
    pass


@pytest.fixture
def hana(app):
    return a_host(app)
