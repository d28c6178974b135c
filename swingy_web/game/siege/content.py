"""These tables hold the Siege's field, each class's arms on it, and who comes to storm it."""

from typing import Literal, NamedTuple

from swingy_web.game.siege.vectors import Point

CELL = 100
SIDE = 14 * CELL
BODY = 46
"""Every character has this radius."""
REACH_OF_A_SHOT = 60
REACH_AT_A_BOSS = 95
UNSEEN_STEPS = 5
"""A villain's shot is harmless for so many steps, so that a player on a slow line has seen it."""
PATIENCE = 480
"""When a wave has lasted so many steps, its villains close in."""
GRASP = 90
"""The leader picks up a drop from this far."""
STONES = 10
"""A whole wall has so many."""
STEPS_A_SECOND = 8
"""A new Siege takes this rate, and keeps it."""
STEPS_A_LOGGED_VIEW = 8
POINTS_A_WAVE = 1000
READY = 100
"""A secondary needs this charge."""

Mark = Literal[
    "blue", "dodging", "relentless", "approaching", "melee", "giant", "brutal", "swift", "rapid"
]
ABSURD: tuple[Mark, ...] = ("giant", "brutal", "swift", "rapid")
MARKS: dict[Mark, str] = {
    "blue": "can be converted",
    "dodging": "sidesteps shots",
    "relentless": "comes back, stronger",
    "approaching": "lines up with you",
    "melee": "hunts you down",
    "giant": "five times the hit points",
    "brutal": "four times the attack",
    "swift": "three times the speed",
    "rapid": "attacks four times as often",
}


class Prize(NamedTuple):
    """A drop of this sort comes as often as its `weight` says."""

    name: str
    icon: str
    text: str
    weight: int


PRIZES = {
    "heart": Prize("Heart", "heart", "heals your army by a fifth", 24),
    "surge": Prize("Surge", "mana", "makes your secondary ready", 16),
    "fury": Prize("Fury", "fight", "doubles your force for 40 steps", 16),
    "bomb": Prize("Bomb", "smoke", "hurts every villain, and clears their shots", 12),
    "stone": Prize("Stone", "castle", "puts two stones back in the wall", 14),
    "purse": Prize("Purse", "gold", "adds to your pay", 18),
}
"""Each `icon` is a picture in the sheet."""


class Weapon(NamedTuple):
    """`power` is in percent of the attack, and `converts` of the hits on a blue villain.

    With no `speed` it sweeps, as far as its `reach`. A shot leaves up to `spread` percent off its
    line, turns by up to `swerve` at each step, and hurts all within its `burst`.
    """

    look: str
    power: int
    speed: int = 0
    reach: int = SIDE
    spread: int = 0
    swerve: int = 0
    burst: int = 0
    shots: int = 1
    converts: int = 0
    parries: bool = False


# fmt: off
WEAPONS = {weapon.look: weapon for weapon in (
    Weapon("spark", 330, speed=95, spread=6, swerve=13),
    Weapon("flame", 300, speed=85, swerve=6),
    Weapon("sweep", 300, reach=270),
    Weapon("charge", 600, reach=480, converts=60),
    Weapon("flask", 122, speed=90, reach=900, spread=3, burst=150),
    Weapon("parry", 270, reach=240, converts=6, parries=True),
    Weapon("knife", 58, speed=118, reach=800, spread=4, shots=2),
    Weapon("shadow", 110, speed=118, reach=800, spread=4, shots=2, converts=20),
    Weapon("arrow", 135, speed=115, spread=8),
    Weapon("bag", 400, speed=110, reach=2 * SIDE, converts=100),
    Weapon("coin", 140, speed=100, spread=18, converts=35),
    Weapon("shard", 100, speed=100, reach=800),
    Weapon("crescent", 100, speed=105, reach=850),
    Weapon("bolt", 100, speed=105, spread=4),
)}
# fmt: on


class Arms(NamedTuple):
    """`secondary` names its rule in siege/secondaries.py."""

    weapon: Weapon
    pace: int
    main_name: str
    secondary: str
    secondary_name: str
    blurb: str
    most_charge: int = READY


# fmt: off
ARMS = {
    "wizard": Arms(WEAPONS["spark"], 46, "Sparks", "barrage", "Barrage",
                   "Sparks swerve, and hit very hard. The barrage grows the longer it charges. "
                   "Neither converts a villain.", most_charge=3 * READY),
    "warrior": Arms(WEAPONS["sweep"], 52, "Sweep", "charge", "Charge",
                    "The sweep hits all who stand in front. The charge tramples its way "
                    "through, and may cow a blue villain into joining."),
    "alchemist": Arms(WEAPONS["flask"], 46, "Flasks", "cloud", "Healing cloud",
                      "Flasks burst. The cloud heals the army, and wins over blue villains who "
                      "breathe it."),
    "knight": Arms(WEAPONS["parry"], 44, "Sword", "shield", "Shield",
                   "The sword knocks shots back, and a blue villain may yield to it. The shield "
                   "covers the whole army."),
    "assassin": Arms(WEAPONS["knife"], 54, "Knives", "vanish", "Vanish",
                     "Knives fly in pairs. Unseen, you cannot be hurt, strike harder and may "
                     "turn a blue villain."),
    "ranger": Arms(WEAPONS["arrow"], 50, "Arrows", "bag", "Coin bag",
                   "Arrows stray a little, and hit hard. The coin bag finds a blue villain, and "
                   "always converts it."),
    "king": Arms(WEAPONS["coin"], 44, "Coins", "rally", "Rally",
                 "Coins scatter, and convert a blue villain on 35% of hits. At a rally, all "
                 "allies fire together."),
}
ALLY_ARMS = Arms(WEAPONS["bolt"], 46, "Bolts", "rally", "Rally",
                 "The hero has fallen, and an ally leads. At a rally, all fire together.")
# fmt: on

POSTS: tuple[Point, ...] = (
    (0, -98), (-86, -48), (86, -48), (-86, 50), (86, 50), (0, 98), (-86, -146), (86, -146)
)  # fmt: skip
"""Allies stand in these places around their leader, and fill them in this order."""
FIRST_POSTS = 6
"""A boon opens the others."""
LASTING = ("cloud", "shield", "vanish")
"""These secondaries are nothing but their aura."""
AURA_STEPS = {"charge": 4, "cloud": 12, "shield": 12, "vanish": 11}

FIRST_WAVES = {"goblin": 1, "demon": 1, "skeleton": 3, "ghost": 4, "vampire": 6, "superbat": 8}
DRAGON = "dragon"
BOSSES = {
    DRAGON: 1, "goblin-queen": 1, "old-tusker": 1, "great-pudding": 21, "nettle-granny": 24,
    "count": 27, "last-sentry": 32,
}  # fmt: skip
"""Each comes from that level. The Dragon leads every tenth wave, and the others those between."""
NAMES = (
    "Grubnash", "Old Mordra", "Skarl", "Vexa", "Thrum", "Nettle", "Baron Rot", "Ysolt the Pale",
    "Gnaw", "Hob Tallow", "Ulgra", "Cinder", "Lady Wormwood", "Krag", "Mister Teeth", "Snivel",
)  # fmt: skip
