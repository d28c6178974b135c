import gzip
from dataclasses import replace
from unittest.mock import patch

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.missions import saves
from tests.clients import turn_shown, words
from tests.game.besieged import Besieged, invincible


def test_frenzy_is_a_switch_that_trying_again_keeps(visitor):
    sheet = visitor.create()
    calm = visitor.start(sheet, "siege")
    assert "Frenzy" not in visitor.read(calm)
    visitor.play(calm, 0, "abandon")
    again = visitor.submit(f"{calm}/again")
    assert "Frenzy" not in visitor.read(again)
    visitor.play(again, 0, "abandon")

    wild = visitor.submit(f"{sheet}/missions", {"kind": "siege", "frenzy": "on"})
    assert "Wave 1 · Frenzy" in visitor.read(wild)
    visitor.play(wild, 0, "abandon")
    assert "Wave 1 · Frenzy" in visitor.read(visitor.submit(f"{wild}/again"))


def test_a_step_is_light_and_warns_of_a_shot_before_it_hits(visitor):
    mission, told = visitor.start(kind="siege"), ""
    for turn in range(45):
        reply = visitor.play(mission, turn, "wait", htmx=True)
        assert len(gzip.compress(reply.data)) < 4096
        told += words(reply)
    assert told.index("hits in 1 step") < told.index("You are hit for")
    assert "Turn 45" in visitor.read(mission)


def test_a_batch_on_a_crowded_field_is_light(app, visitor):
    siege = Besieged("king", waves=True, frenzy=True)
    siege.state = invincible(saves.dump(siege.state), wave=20, allies=6)
    begun = siege.field, Outcome(siege.play(*["shoot"] * 80).state, [])
    with patch.dict(KINDS, siege=replace(KINDS["siege"], start=lambda *_: begun)):
        turns = f"{visitor.start(kind='siege')}/turns"
    assert len(siege.state.villains) >= 8
    for turn in range(0, 40, 8):
        reply = visitor.post(turns, {"turn": turn, "commands": "shoot\n" * 8}, htmx=True)
        assert turn_shown(reply) == turn + 8
        assert len(gzip.compress(reply.data, 1)) < 5500  # The headers take the rest of 6 KB.
