"""The letters that a map's rows are written in."""

PLAIN = "."
FOREST = "F"
MARSH = "W"
DESERT = "D"
MOUNTAIN = "M"
MIST = "~"
UNSEEN = "?"

TERRAIN = {
    PLAIN: "plain",
    FOREST: "forest",
    MARSH: "marsh",
    DESERT: "desert",
    MOUNTAIN: "mountain",
    MIST: "mist",
}
