"""This module holds the classes a hero can have."""

from msgspec import Struct

from swingy_web.game.core.stats import Stats


class Special(Struct, frozen=True):
    """`id` names its actions in specials.py."""

    id: str
    name: str
    blurb: str
    mana: int = 12

    @property
    def text(self) -> str:
        return f"{self.name} {self.blurb}."


class HeroClass(Struct, frozen=True):
    id: str
    stats: Stats
    mana: int
    speed: int
    special: Special
    verb: str
    blurb: str
    prowess: int = 110
    """It says what mana and the special make of its plain blows, in percent. Guardians allow for
    it.
    """

    @property
    def name(self) -> str:
        return self.id.capitalize()


# fmt: off
_CLASSES = (
    HeroClass("wizard", Stats(13, 7, 80), mana=40, speed=5, verb="scorches", prowess=112,
              special=Special("lightning", "Chain lightning",
                              "hits every villain, and a lone one harder", mana=13),
              blurb="Wards turn small blows aside, and the mana runs deep."),
    HeroClass("warrior", Stats(15, 3, 110), mana=20, speed=4, verb="cleaves", prowess=111,
              special=Special("rage", "Rage", "hits harder the more you are hurt", mana=8),
              blurb="Takes a beating and keeps swinging. Forgives a mistake."),
    HeroClass("alchemist", Stats(25, 2, 90), mana=30, speed=5, verb="blasts", prowess=102,
              special=Special("share", "Life share",
                              "evens out the party's health, and tops it up from a villain",
                              mana=11),
              blurb="Ends a fight quickly, and had better: every blow gets in."),
    HeroClass("knight", Stats(14, 8, 105), mana=15, speed=3, verb="smites", prowess=113,
              special=Special("wall", "Shield wall",
                              "takes the party's blows, and answers the heavy ones hardest",
                              mana=9),
              blurb="Slow, and very hard to hurt."),
    HeroClass("assassin", Stats(22, 3, 75), mana=30, speed=9, verb="slashes", prowess=109,
              special=Special("backstab", "Backstab", "is a sure critical through defense"),
              blurb="Acts before almost anything, and cannot afford to be hit."),
    HeroClass("ranger", Stats(20, 4, 85), mana=30, speed=7, verb="shoots", prowess=115,
              special=Special("volley", "Volley", "looses three arrows at random villains"),
              blurb="Quick and steady, with no great weakness."),
    HeroClass("king", Stats(14, 5, 100), mana=40, speed=4, verb="strikes", prowess=102,
              special=Special("bribe", "Bribe", "may bring a lesser villain over", mana=8),
              blurb="Would rather have others do the fighting."),
)
# fmt: on

CLASSES = {hero_class.id: hero_class for hero_class in _CLASSES}
