"""The classes a hero can have."""

from msgspec import Struct

from swingy_web.game.stats import Stats


class HeroClass(Struct, frozen=True):
    id: str
    stats: Stats
    verb: str
    blurb: str

    @property
    def name(self) -> str:
        return self.id.capitalize()


WIZARD = HeroClass("wizard", Stats(attack=13, defense=7, hit_points=80), "scorches",
                   "Wards turn small blows aside. Wins slowly, and fears big ones.")  # fmt: skip
WARRIOR = HeroClass("warrior", Stats(attack=15, defense=3, hit_points=110), "cleaves",
                    "Takes a beating and keeps swinging. Forgives a mistake.")  # fmt: skip
ALCHEMIST = HeroClass("alchemist", Stats(attack=25, defense=2, hit_points=90), "blasts",
                      "Ends a fight quickly, and had better: every blow gets in.")  # fmt: skip

CLASSES = {hero_class.id: hero_class for hero_class in (WIZARD, WARRIOR, ALCHEMIST)}
