"""These replies show a player's rating, and the parties that they can challenge."""

from msgspec import Struct, field


class Champion(Struct, frozen=True):
    hero_class: str = field(name="class")
    level: int
    hireling: bool


class Opponent(Struct, frozen=True):
    """`stake` is the most rating that the next fight with this player can move.

    As ratings stand, winning it takes `gain` from this player, and losing it gives them `loss`.
    With `revenge`, the party is the one that beat the player's own, and can be fought once.
    """

    id: int
    player: str
    rating: int
    party: list[Champion]
    stake: int
    gain: int = 0
    loss: int = 0
    revenge: bool = False


class Outcome(Struct, frozen=True):
    """A challenge is told from the player's side. `mission` can be replayed while it is kept."""

    opponent: str
    defended: bool
    won: bool
    points: int
    mission: str | None
    created_at: int


class Ladder(Struct, frozen=True):
    """`mission` is the player's challenge in progress.

    The player gives no rating away until they have won `wins_to_go` more missions.
    """

    rating: int
    party: list[Champion]
    opponents: list[Opponent]
    outcomes: list[Outcome]
    mission: str | None
    wins_to_go: int = 0
