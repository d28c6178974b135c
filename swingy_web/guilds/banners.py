"""A banner is one of these pictures on one of these colours. Their ids are stored."""

from swingy_web.errors import BadInput

PICTURES = {
    "castle": "Castle", "forest": "Pine", "mountain": "Peaks", "fight": "Swords",
    "defense": "Shield", "anvil": "Anvil", "key": "Key", "shrine": "Grail",
    "skull": "Skull", "heart": "Heart", "mana": "Potion", "gold": "Coins",
}  # fmt: skip
COLOURS = "red", "orange", "green", "teal", "blue", "purple"
"""static/guilds/guilds.css has a class for each."""


def check(picture: str, colour: str) -> None:
    for what, value, choices in ("picture", picture, PICTURES), ("colour", colour, COLOURS):
        if value not in choices:
            raise BadInput(f"Choose a {what}: {', '.join(choices)}.")
