"""Drawn maps with all that a later Escape has."""

from msgspec.structs import replace

from swingy_web.game.battle.state import Enemy
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.escape import rules
from swingy_web.game.escape.board import FIRST_FOE, NOTHING, SITE, Board, Site
from swingy_web.game.escape.layout import packed
from tests.game import drawn

FOES = (*drawn.FOES, Foe("wolf"), Foe("goblin"))
THINGS = drawn.THINGS | {"f": FIRST_FOE + 3, "g": FIRST_FOE + 4} | dict.fromkeys("W&_", SITE)
ROADS = {"^": "n", ">": "e", "v": "s", "<": "w", "=": "R"}
WARDEN = Enemy(Foe("ghost"), stats=Stats(20, 2, 120), guardian="late-treasurer")
HUNTER = Enemy(Foe("hunter"), stats=Stats(30, 3, 70))


class Land(drawn.Drawn):
    """W is a warden, & its vault, _ an altar, f a Wolf and g a Goblin. Roads are ^ > v < and =.

    Each column is a belt of its own. The picture lies in the middle of a map 21 cells wide.
    """

    SIDE = 21

    def __init__(
        self, picture, hero_class="wizard", level=3, price="blood", hazards=(), belts=4, **board
    ):
        rows = [line.split() for line in picture.strip().splitlines()]
        drawn_at = {(x + 6, y + 8): it for y, row in enumerate(rows) for x, it in enumerate(row)}
        cells = [drawn_at.get(divmod(n, self.SIDE)[::-1], ".") for n in range(self.SIDE**2)]

        def where(signs):
            return [cell for cell, it in drawn_at.items() if it[0] in signs]

        manned = where("VGS~")
        columns = sorted({x for x, _ in manned})
        manned = [{cell for cell in manned if cell[0] == x} for x in columns]
        sites = [Site("vault", it, WARDEN, *where("W")) for it in where("&")]
        sites += [Site("altar", it, price=price) for it in where("_")]
        self.board = Board(
            self.SIDE,
            "".join("~" if "~" in it else ROADS.get(it, ".") for it in cells),
            bytes(THINGS.get(it[0], NOTHING) for it in cells),
            FOES, "fens", tuple(sites), tuple(map(packed, [*manned, *[set()] * belts][:belts])),
            packed(set(where("fg"))), **{"hunter": HUNTER, "hunter_wakes": 999} | board,
        )  # fmt: skip
        (self.start,) = where("H")
        hero = replace(Member.typical(hero_class, level), kit=Member(hero_class, 0).kit)
        party = Party((hero,), hazards=tuple(each.id for each in hazards))
        self.state, self.events = rules.arrive(self.board, party, self.start), []

    def changed(self, **fields):
        self.state = self.state.with_hero(replace(self.state.hero, **fields))
        return self

    def blessed(self, *boons):
        self.state = replace(self.state, party=replace(self.state.party, boons=boons))
        return self

    @property
    def moved(self):
        """How far east and south of the start the hero is."""
        return self.state.position[0] - self.start[0], self.state.position[1] - self.start[1]

    @property
    def letters(self):
        return "".join(sorted(self.things.values()))

    def aimed(self, east, south=0):
        return f"power {self.state.position[0] + east} {self.state.position[1] + south}"
