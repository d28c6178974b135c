"""Tales are the random events of a Quest. Turns are logged with their ids and answers' numbers."""

from swingy_web.game.quest.tales import (
    castle,
    cave,
    desert,
    forest,
    marsh,
    mountain,
    plain,
    sequels,
    village,
)

TALES_OF = {
    "plain": plain.TALES,
    "forest": forest.TALES,
    "mountain": mountain.TALES,
    "desert": desert.TALES,
    "marsh": marsh.TALES,
    "cave": cave.TALES,
    "village": village.TALES,
    "castle": castle.TALES,
}
TALES = {tale.id: tale for tales in (*TALES_OF.values(), sequels.TALES) for tale in tales}
