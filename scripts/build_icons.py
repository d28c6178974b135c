"""This script writes the game's pictures, and the list of their artists for the credits.

It takes the icons.json of the npm package @iconify-json/game-icons:

    python scripts/build_icons.py PATH/TO/icons.json

What most pages show goes into one sheet. An entry of a table gets a file to itself, so that a page
loads only the pictures that it shows.
"""

import json
import sys
import tomllib
from collections import Counter
from pathlib import Path

from swingy_web.folders import STATIC, TEMPLATES
from swingy_web.game import kinds  # noqa: F401 (It adds each kind's boons to the pictured.)
from swingy_web.game.content.pictures import pictured

# Our name for each picture in the sheet, and its name at game-icons.net.
# fmt: off
SHEET = {
    "wizard": "wizard-face", "warrior": "viking-head", "alchemist": "bubbling-flask",
    "knight": "visored-helm", "assassin": "hooded-assassin", "ranger": "bowman", "king": "old-king",
    "plain": "high-grass", "forest": "pine-tree", "marsh": "reed", "desert": "cactus",
    "mountain": "peaks", "cave": "cave-entrance", "village": "village", "castle": "castle",
    "mist": "fog", "road": "stone-path", "vault": "strongbox", "altar": "star-altar",
    "escape": "treasure-map", "quest": "locked-fortress", "arena": "spartan-helmet",
    "siege": "siege-tower",
    "weapon": "stiletto", "armor": "breastplate", "helm": "barbute", "heal": "health-potion",
    "mana": "potion-ball", "smoke": "smoke-bomb", "reveal": "scroll-unfurled", "hire": "quill-ink",
    "gold": "two-coins", "chest": "chest", "shop": "shop", "sound": "speaker",
    "silence": "speaker-off", "shrine": "holy-grail", "attack": "broadsword",
    "fight": "crossed-swords", "run": "run", "flag": "flying-flag", "speed": "sprint", "key": "key",
    "defense": "shield", "skull": "death-skull", "heart": "hearts", "anvil": "anvil",
    "upgrade": "upgrade", "warning": "hazard-sign",
}
# The Town's places have a sheet of their own.
PLACES = {
    "gate": "gate", "tavern": "tavern-sign", "coliseum": "coliseum", "smith": "anvil-impact",
    "graves": "tombstone", "guild": "vertical-banner", "well": "well", "tower": "evil-tower",
}
# fmt: on

_FOLDERS = tomllib.loads(Path(__file__).with_name("icon_artists.toml").read_text("utf-8"))
ARTISTS = {icon: artist for artist, icons in _FOLDERS.items() for icon in icons.split()}


def write_symbols(target: Path, icons: dict[str, str], bodies: dict[str, str]) -> None:
    """`icons` gives the name at game-icons.net for each symbol's id."""
    lines = ['<svg xmlns="http://www.w3.org/2000/svg">']
    for artist in sorted({ARTISTS[icon] for icon in icons.values()}):
        lines.append(f"<!-- Icons made by {artist}, game-icons.net, CC BY 3.0 -->")
        lines += [
            f'<symbol id="{symbol}" viewBox="0 0 512 512">{bodies[icon]}</symbol>'
            for symbol, icon in icons.items()
            if ARTISTS[icon] == artist
        ]
    target.write_text("\n".join([*lines, "</svg>\n"]), encoding="utf-8", newline="\n")


def write_credits(icons: set[str]) -> None:
    """The artist who drew the most comes first."""
    drawn = Counter(ARTISTS[icon] for icon in sorted(icons))
    *others, last = (artist for artist, _ in drawn.most_common())
    text = f"{{# scripts/build_icons.py writes this file. #}}\n{', '.join(others)} and {last}\n"
    (TEMPLATES / "site" / "artists.html").write_text(text, encoding="utf-8", newline="\n")


def main(source: Path) -> None:
    bodies = {name: it["body"] for name, it in json.loads(source.read_bytes())["icons"].items()}
    own = {entry.icon for entry in pictured()}
    if unknown := [f"{it.id} (“{it.icon}”)" for it in pictured() if it.icon not in bodies]:
        sys.exit(f"These name no icon at game-icons.net: {', '.join(unknown)}.")
    if uncredited := sorted(own - ARTISTS.keys()):
        sys.exit(f"Add these to icon_artists.toml, under their artists: {', '.join(uncredited)}.")
    write_symbols(STATIC / "icons.svg", SHEET, bodies)
    write_symbols(STATIC / "town" / "places.svg", PLACES, bodies)
    for stale in (STATIC / "icons").glob("*.svg"):
        stale.unlink()
    for icon in own:
        write_symbols(STATIC / "icons" / f"{icon}.svg", {"i": icon}, bodies)
    write_credits({*SHEET.values(), *PLACES.values(), *own})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
