"""These replies show the Town, its people and the inbox."""

from msgspec import Struct, field

from swingy_web.schemas.bounties import Bounty
from swingy_web.schemas.guilds import Banner
from swingy_web.schemas.warlord import Warlord


class Notice(Struct, frozen=True):
    """`player` is the id of the other player in it. `about` is the id of a party or a mission."""

    id: int
    topic: str
    text: str
    player: int | None
    about: str | None
    created_at: int


class Townsperson(Struct, frozen=True):
    """`id` is a player's. A guest's `name` is like “A guest Wizard”, and their `hero` is null."""

    id: int
    name: str
    hero: str | None
    hero_class: str = field(name="class")
    level: int
    on_mission: bool
    yours: bool


class Town(Struct, frozen=True):
    """`online` lists some of the players who are here, and `here` counts them all."""

    online: list[Townsperson]
    here: int
    inbox: list[Notice]
    next: str
    bounties: list[Bounty]
    warlord: Warlord


class ShownHero(Struct, frozen=True):
    """Others see this much of a hero. A guest's hero has no `name`."""

    name: str | None
    hero_class: str = field(name="class")
    level: int
    talents: tuple[str, ...]
    worn: tuple[str, ...]


class Blocked(Struct, frozen=True):
    id: int
    name: str


class Profile(Struct, frozen=True):
    """Only one's own profile has `unseen` and `blocks`, which lists whom one has blocked.

    To others, an unseen player is not `online`.
    """

    id: int
    name: str
    guest: bool
    yours: bool
    online: bool
    unseen: bool
    blocked: bool
    created_at: int
    wins: int
    rating: int | None
    heroes: list[ShownHero]
    achievements: list[str]
    deeds: list[str]
    guild: Banner | None = None
    blocks: list[Blocked] = []
