"""Graves that are laid behind the game's back, and short missions in which to die or avenge."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from msgspec.structs import replace as changed

from swingy_web.database import clock
from swingy_web.game.battle.state import Enemy
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.escape import rules
from swingy_web.game.escape.board import Site
from swingy_web.game.kinds import KINDS, STORED
from swingy_web.graves import burial
from swingy_web.missions import hooks, launch
from tests.game.escape.lands import Land
from tests.rigs import tables
from tests.rows import connected, sql

FOUND = 400
AVENGE, DIE = ("east", "auto"), ("south", "auto")
_DEADLY = Enemy(Foe("wolf"), stats=Stats(9000, 9000, 9000))


def lay_grave(app, api, level=5, share=100, killer="demon"):
    [(owner,)] = sql(app, "SELECT player_id FROM swingy_heroes WHERE id = :id", id=api.hero["id"])
    row = {"id": launch.new_id(), "player_id": owner, "hero_id": api.hero["id"], "level": level}
    row |= {"mission_id": "gone", "hero_class": "wizard", "killer": killer, "epitaph": "fair"}
    with connected(app) as connection:
        stone = row | {"share": share, "created_at": clock.now(), "closed_at": 0}
        connection.execute(tables.graves.insert(), stone)
    return row["id"]


@pytest.fixture
def dealing(peace, monkeypatch):
    """Graves turn up in missions, which in other tests they do not."""
    monkeypatch.setattr(hooks.setting_out, "subscribers", {20: burial.deal})


@pytest.fixture
def churchyard(dealing):
    """To the east a weak guard stands at any grave. To the south lie FOUND gold, and death."""

    def start(heroes, dice, options):
        land = Land("H W &")
        (x, y), grave = land.start, options.grave
        weak = Enemy(Foe("ghost"), stats=Stats(1, 0, 1))
        east = Site("grave" if grave else "vault", (x + 2, y), weak, (x + 1, y))
        sites = (
            changed(east, ref=grave.id if grave else ""),
            Site("vault", (0, 0), _DEADLY, (x, y + 1)),
        )
        things = bytearray(land.board.things)
        things[land.board.index((x, y + 1))] = things[land.board.index((x + 1, y))]
        board = changed(land.board, sites=sites, things=bytes(things), grave=grave, belts=())
        return board, Outcome(rules.arrive(board, Party(tuple(heroes)), land.start), [])

    def play(board, state, seat, command, dice):
        outcome = rules.play(board, state, seat, command, dice)
        hero = outcome.state.hero
        kit = hero.kit.earn(FOUND * (str(command) == "south"), found=True)
        return Outcome(outcome.state.with_hero(changed(hero, kit=kit)), outcome.events)

    escape = replace(KINDS["escape"], start=start, play=play)
    with patch.dict(KINDS, escape=escape), patch.dict(STORED, escape=escape):
        yield
