"""These replies show a guild, and how the guilds stand this week."""

from msgspec import Struct, field

from swingy_web.schemas.fame import Entry


class Banner(Struct, frozen=True):
    """A guild is known by this. `wins` and `rank` are this week's, and no win means no rank."""

    id: int
    name: str
    picture: str
    colour: str
    wins: int
    rank: int | None


class Guildmate(Struct, frozen=True):
    """`id` is a player's, and a guest has no `name`. The rest is of the hero who set out last."""

    id: int
    name: str | None
    founder: bool
    hero: str | None
    hero_class: str | None = field(name="class")
    level: int | None
    yours: bool = False


class Guild(Banner, frozen=True):
    """Only members see the `members`, and only the founder sees the `code`."""

    size: int
    joined: bool
    members: list[Guildmate]
    code: str | None


class Guilds(Struct, frozen=True):
    """`standing` has this week's best guilds. A banner takes one of `pictures` and of `colours`."""

    own: Banner | None
    standing: list[Banner]
    pictures: list[str]
    colours: list[str]


class GuildHall(Struct, frozen=True):
    kind: str
    entries: list[Entry]
