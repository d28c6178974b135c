"""A Quest's land is written once, and its state holds what changes in it."""

from msgspec import Struct

from swingy_web.game.battle.state import Battle
from swingy_web.game.content.guardians import STAND_INS
from swingy_web.game.content.landmarks import GRAVE, LANDMARKS, TRUFFLE_BED
from swingy_web.game.content.terrain import TERRAIN
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.graves import Grave
from swingy_web.game.core.grid import Area, Cell
from swingy_web.game.core.party.purses import Sale
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.quest.plots import RESCUE, RIVAL, RIVAL_HOURS, WEDDING
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.view_types import Guessing, Omen

_HOURS_FOR_DEEDS = 40


class Site(Struct, frozen=True):
    """A landmark stands here. One that is `beside` no key and no Castle is known from the start."""

    landmark: str
    cell: Cell
    beside: str = ""
    guard: str | None = None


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
    sites: tuple[Site, ...] = ()
    plot: str = RESCUE.id
    grave: Grave | None = None

    def keeper_of(self, post: str) -> str:
        return "dragon" if post == "castle" else self.keepers.get(post, STAND_INS[post])

    @property
    def area(self) -> Area:
        return Area(0, 0, len(self.rows[0]), len(self.rows))

    @property
    def wedding_at(self) -> int | None:
        """It is an hour, as `Quest.moves` counts them. A larger land is given longer."""
        span = len(self.rows[0]) + len(self.rows)
        return _HOURS_FOR_DEEDS + span * 3 // 2 if self.plot == WEDDING.id else None

    def stripped_at(self, site: Site) -> int | None:
        """The rival comes to the drawn landmarks in order, and gets to this one at this hour."""
        if self.plot != RIVAL.id or not site.beside or site.landmark == TRUFFLE_BED.id:
            return None
        return RIVAL_HOURS * (self.sites.index(site) + 1)

    def terrain_at(self, cell: Cell) -> str:
        return TERRAIN[self.rows[cell[1]][cell[0]]]


class Monster(Struct, frozen=True, array_like=True):
    """Its rank follows the party's level. One that is `posted` guards a site, and never moves."""

    cell: Cell
    kind: str
    posted: bool = False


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
    quiet_until: int = 0
    """The wilds tell no tale before this count of moves."""
    omens: tuple[Omen, ...] = ()
    battle: Battle | None = None
    custom: Custom = Custom()
    status: Status = "playing"
    moves: int = 0
    """This counts how often the monsters have moved, and so the dice of the map."""
    clashes: int = 0
    """It counts the dice of battles and flights."""
    visited: tuple[str, ...] = ()
    """The deeds of these landmarks are done."""
    secrets: tuple[str, ...] = ()
    """The party knows the second way to these keys."""
    spared: tuple[str, ...] = ()
    """These keys were taken by their second way."""
    heading: Cell | None = None
    keys_opened: int = 0
    """So many of the keys have offered their boon."""
    boons_owed: int = 0
    """These are still to be offered, besides those of the keys."""
    offers: int = 0
    """It counts the dice of boons."""
    avenged: bool = False
    """The guard of the land's grave is beaten."""

    @property
    def missing(self) -> list[str]:
        return [key for key in KEYS if key not in self.keys]

    def gifts(self, kind: str) -> list[int]:
        """These are the amounts of the gifts of one kind that landmarks have given."""
        gifts = (LANDMARKS[each].gift for each in self.visited)
        return [gift.amount for gift in gifts if gift.kind == kind]

    def has_done(self, site: Site) -> bool:
        return self.avenged if site.landmark == GRAVE.id else site.landmark in self.visited

    def grave_here(self, realm: Realm) -> Grave | None:
        """The party stands at this grave, which is yet to be avenged."""
        if realm.grave is None or self.avenged:
            return None
        here = (site.landmark for site in realm.sites if site.cell == self.position)
        return realm.grave if GRAVE.id in here else None

    def open_sites(self, realm: Realm) -> list[Site]:
        return [
            site
            for site in realm.sites
            if not self.has_done(site)
            and ((hour := realm.stripped_at(site)) is None or self.moves < hour)
        ]

    def monster_at(self, cell: Cell) -> Monster | None:
        return next((each for each in self.monsters if each.cell == cell), None)

    def guardians(self, realm: Realm) -> dict[Cell, str]:
        """These guardians still stand. The Dragon is the guardian of the castle."""
        dragon = {} if self.status == "won" else {realm.zelba: "castle"}
        return {realm.lairs[key]: key for key in self.missing} | dragon

    def is_facing(self, realm: Realm) -> bool:
        return self.position in self.guardians(realm) or bool(self.monster_at(self.position))
