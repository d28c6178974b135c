"""A Quest's land is written once, and its state holds what changes in it."""

from msgspec import Struct

from swingy_web.game.battle.state import Battle
from swingy_web.game.content.guardians import STAND_INS
from swingy_web.game.content.terrain import TERRAIN
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.grid import Area, Cell
from swingy_web.game.core.party.purses import Sale
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.view_types import Guessing, Omen


class Realm(Struct, frozen=True):
    """All of it can be walked on. The gate is that of Zelba's cell, so it cuts nothing off."""

    rows: tuple[str, ...]
    home: Cell
    zelba: Cell
    lairs: dict[str, Cell]
    chests: tuple[Cell, ...]
    ranked: bool = True
    keepers: dict[str, str] = {}
    """The kind of each key's guardian, where one was drawn."""
    familiar: tuple[str, ...] = ()
    """The players had met these tales before they set out, so the others come first."""

    def keeper_of(self, post: str) -> str:
        return "dragon" if post == "castle" else self.keepers.get(post, STAND_INS[post])

    @property
    def area(self) -> Area:
        return Area(0, 0, len(self.rows[0]), len(self.rows))

    def terrain_at(self, cell: Cell) -> str:
        return TERRAIN[self.rows[cell[1]][cell[0]]]


class Monster(Struct, frozen=True, array_like=True):
    """Its rank follows the party's level."""

    cell: Cell
    kind: str


class Custom(Struct, frozen=True, omit_defaults=True):
    """The party has had this much of the Village. The number to guess is in the dice, not here."""

    rests: int = 0
    prizes: int = 0
    tickets: int = 0
    numbers: int = 0
    guessing: Guessing | None = None
    sales: tuple[Sale, ...] = ()
    """Each player's latest sale is kept until it is undone."""
    shelves: tuple[tuple[str, ...], ...] = ()
    """The shop has listed these things for each seat since the party came in."""


class Quest(Struct, frozen=True, omit_defaults=True):
    party: Party
    position: Cell
    previous: Cell
    seen: Cells
    trodden: Cells
    monsters: tuple[Monster, ...]
    lurking: int
    """These monsters are yet to spring an ambush or be hunted down."""
    keys: tuple[str, ...] = ()
    rumours: tuple[str, ...] = ()
    storied: Cells = Cells()
    hunted: Cells = Cells()
    told: tuple[str, ...] = ()
    described: dict[str, int] = {}
    """This counts how often each terrain was described."""
    description: int = 0
    dilemma: str | None = None
    sequels: tuple[tuple[int, str], ...] = ()
    """These tales are still to come, each with the count of moves that it waits for."""
    omens: tuple[Omen, ...] = ()
    battle: Battle | None = None
    custom: Custom = Custom()
    status: Status = "playing"
    moves: int = 0
    """This counts how often the monsters have moved, and so the dice of the map."""
    clashes: int = 0
    """It counts the dice of battles and flights."""

    @property
    def missing(self) -> list[str]:
        return [key for key in KEYS if key not in self.keys]

    def monster_at(self, cell: Cell) -> Monster | None:
        return next((each for each in self.monsters if each.cell == cell), None)

    def guardians(self, realm: Realm) -> dict[Cell, str]:
        """These guardians still stand. The Dragon is the guardian of the castle."""
        dragon = {} if self.status == "won" else {realm.zelba: "castle"}
        return {realm.lairs[key]: key for key in self.missing} | dragon

    def is_facing(self, realm: Realm) -> bool:
        return self.position in self.guardians(realm) or bool(self.monster_at(self.position))
