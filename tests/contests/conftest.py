import pytest

from tests.contesting import drawn_contests
from tests.together import found_guild, player


@pytest.fixture(autouse=True)
def _quick_and_still(quick_hashes, let_pass):
    pass


@pytest.fixture
def ada(app):
    return player(app, "Ada")


@pytest.fixture
def bob(app):
    """A guest, whose hero is Brienne."""
    return player(app, "Bob", guest=True)


@pytest.fixture
def teacher(app):
    return player(app, "Teacher")


@pytest.fixture
def guild(teacher, ada, bob):
    return found_guild(teacher, ada, bob)


@pytest.fixture
def one_lane():
    """Three steps lead to any border. A Demon waits to the north, and certain death south."""
    with drawn_contests():
        yield
