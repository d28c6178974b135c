"""A map's rows are written in these letters."""

PLAIN = "."
FOREST = "F"
MARSH = "W"
DESERT = "D"
MOUNTAIN = "M"
CAVE = "C"
VILLAGE = "T"
CASTLE = "K"
MIST = "~"
ROAD = "R"
UNSEEN = "?"

TERRAIN = {
    PLAIN: "plain",
    FOREST: "forest",
    MARSH: "marsh",
    DESERT: "desert",
    MOUNTAIN: "mountain",
    CAVE: "cave",
    VILLAGE: "village",
    CASTLE: "castle",
    MIST: "mist",
    ROAD: "road",
}
