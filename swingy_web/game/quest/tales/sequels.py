"""A sequel follows an earlier answer of the same Quest, anywhere outside the Village."""

from swingy_web.game.quest.tales.shapes import Tale

# fmt: off
TALES: tuple[Tale, ...] = (

)
# fmt: on
