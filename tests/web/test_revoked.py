from tests.clients import Visitor, turn_shown


def test_a_sign_in_that_has_just_played_a_turn_is_refused_the_moment_it_ends(app, quick_hashes):
    visitor = Visitor(app)
    visitor.sign_up()
    mission = visitor.start()
    stolen = visitor.twin()
    assert turn_shown(stolen.play(mission, 0, "north", htmx=True)) == 1
    visitor.submit("/logout")
    for command in "south", "look", "nonsense":
        assert stolen.play(mission, 1, command, htmx=True).status_code == 401
