"""Quests drawn as pictures."""

from msgspec.structs import replace

from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import parse
from swingy_web.game.narration.sentences import tell
from swingy_web.game.quest import rules, view
from swingy_web.game.quest.state import Monster, Realm
from tests.game.drawn import unlucky

MARKS = {"1": "F", "2": "C", "3": "M", "Z": "K", "V": ".", "$": "."}
VALE = """
    1 F . . . 3 M
    F . . . . . 2
    . . T . . . .
    . . . . . K K
    . . . . . K Z
"""


def hero(hero_class="wizard", level=1, gold=0, pack=(), **more):
    return Member(hero_class, experience_to_reach(level), kit=Kit(gold, pack=pack), **more)


def told(land):
    return " ".join(line.text for line in tell(land.events, "ABCD", land.view.party))


class Land:
    """A map file's letters, with 1, 2 and 3 for the keys, Z for Zelba, V for a Demon, $ a chest.

    By default no chance comes true, so nothing happens but what is drawn.
    """

    def __init__(self, picture=VALE, *party, **state):
        rows = [line.split() for line in picture.strip().splitlines()]

        def where(mark):
            return [(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == mark]

        terrain = tuple("".join(MARKS.get(each, each) for each in row) for row in rows)
        lairs = {key: where(str(n))[0] for n, key in enumerate(["forest", "cave", "mountain"], 1)}
        self.realm = Realm(terrain, where("T")[0], where("Z")[0], lairs, tuple(where("$")))
        monsters = tuple(Monster(cell, "demon") for cell in where("V"))
        quest = rules.arrive(self.realm, Party(party or (hero(),)))
        self.state, self.events = replace(quest, monsters=monsters, **state), []

    def play(self, *commands, dice=None, seat=0):
        for command in commands:
            outcome = rules.play(self.realm, self.state, seat, parse(command), dice or unlucky())
            self.state, self.events = outcome.state, outcome.events
        return self

    def seen_by(self, seat):
        return view.view(self.realm, self.state, seat)

    @property
    def view(self):
        return self.seen_by(0)

    @property
    def hero(self):
        return self.view.party[0]

    @property
    def happened(self):
        return [type(event).__name__ for event in self.events]
