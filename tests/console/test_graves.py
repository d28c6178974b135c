"""The console picks an epitaph on the ending, and lists graves in the Town."""

from tests import graveyard
from tests.graveyard import DIE, lay_grave
from tests.rows import endow
from tests.together import player

dealing, churchyard = graveyard.dealing, graveyard.churchyard


def test_an_epitaph_is_picked_and_graves_are_listed(app, piped, churchyard, quick_hashes):
    piped("create", "wizard", "Emrys")
    endow(app, {"id": 1}, 5)
    ending = piped("select", "Emrys", "escape", *DIE, "graves", "epitaph 1", "flask")
    assert "You leave a grave." in ending and "Choose an epitaph" in ending
    lay_grave(app, player(app, "Ada"))
    listed = piped("town", "graves")
    assert "Here lies Ada's Merlin, level 5, guarded by the Demon" in listed
    assert "Your Emrys: “Was saving the flask for later.”" in listed
