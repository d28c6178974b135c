"""Escapes drawn as pictures, and dice that are not left to chance."""

from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.escape import rules, view
from swingy_web.game.escape.board import CHEST, FIRST_FOE, NOTHING, SHRINE, Board
from swingy_web.game.kinds import parse

FOES = tuple(Foe(kind) for kind in ("demon", "ghost", "superbat"))
THINGS = {VILLAINS[foe.kind].letter: FIRST_FOE + n for n, foe in enumerate(FOES)}
THINGS |= {"+": SHRINE, "$": CHEST}


class Loaded(Dice):
    """Always the lowest roll, or always the highest."""

    def __init__(self, lowest):
        self.lowest = lowest

    def of(self, purpose, count=0):
        return self

    def below(self, limit):
        return 0 if self.lowest else limit - 1


def lucky():
    """Every chance comes true, and every blow rolls 80."""
    return Loaded(lowest=True)


def unlucky():
    """No chance comes true, and every blow rolls 120."""
    return Loaded(lowest=False)


class Drawn:
    """H is the hero, V, G and S are villains, + is a shrine, $ a chest and ~ mist, as in `V~`."""

    def __init__(self, picture, hero_class="wizard", experience=0, wounds=0):
        rows = [line.split() for line in picture.strip().splitlines()]
        side = len(rows[0])
        cells = [cell for row in rows for cell in row]
        cells += ["."] * (side * side - len(cells))
        terrain = "".join("~" if "~" in cell else "." for cell in cells)
        things = bytes(THINGS.get(cell[0], NOTHING) for cell in cells)
        self.board = Board(side, terrain, things, FOES)
        self.start = divmod(cells.index("H"), side)[::-1]
        self.state = rules.arrive(
            self.board, Party((Member(hero_class, experience, wounds),)), self.start
        )
        self.events = []

    def play(self, *commands, dice=None):
        for command in commands:
            outcome = rules.play(self.board, self.state, 0, parse(command), dice or Dice("drawn"))
            self.state, self.events = outcome.state, outcome.events
        return self

    @property
    def view(self):
        return view.view(self.board, self.state, 0)

    @property
    def hero(self):
        return self.view.party[0]

    @property
    def things(self):
        return {(thing.x, thing.y): thing.letter for thing in self.view.map.things}

    @property
    def happened(self):
        return [type(event).__name__ for event in self.events]
