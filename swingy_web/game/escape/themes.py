"""A theme gives a map its ground and its prose. No rule reads it."""

from typing import NamedTuple

from swingy_web.game.content.terrain import CAVE, DESERT, FOREST, MARSH, MOUNTAIN


class Theme(NamedTuple):
    """The `scenery` changes from belt to belt. Each journey by road takes the next of `roads`."""

    name: str
    backdrop: str
    scenery: tuple[str, ...]
    opening: str
    roads: tuple[str, ...]
    ending: str


CLASSIC_SCENERY = (FOREST, FOREST + MARSH, MARSH + DESERT, DESERT + MOUNTAIN, MOUNTAIN + FOREST)

# fmt: off
THEMES = {
    "wildwood": Theme("The Wildwood", "forest", (FOREST, FOREST, FOREST + MARSH, FOREST, MOUNTAIN),
        "This is the Wildwood. The trees were further apart when you fell asleep.",
        ("The road tunnels under oaks. Something keeps pace in the bracken, then loses interest.",
         "You pass a woodcutter's hut. The trees have had it, and the woodcutter.",
         "A trail of breadcrumbs runs beside the road, as far as a very fat pigeon.",
         "The moss grows on every side of these trees, to be unhelpful.",
         "You pass a signpost that has put out leaves."),
        "The last branch lets go of your collar."),
    "fens": Theme("The Sodden Fens", "marsh", (MARSH, MARSH, MARSH + FOREST, MARSH, FOREST),
        "These are the Sodden Fens, where land and water have never settled whose turn it is.",
        ("The causeway sinks a little with each step, and sighs.",
         "A hat floats by. You raise yours, and after a moment it is raised in return.",
         "Ten thousand frogs stop talking as you pass, and start again behind you.",
         "You pass the top of a church. The bell is still rung, by the sound of it.",
         "Small lights offer you a short cut. You keep to the road."),
        "You empty your boots, and let the eel go."),
    "dunes": Theme("The Long Thirst", "desert", (DESERT, DESERT, MOUNTAIN + DESERT, DESERT, CAVE),
        "This is the Long Thirst. It is a dry heat, as the bones keep telling each other.",
        ("The road shimmers. You pass the same lake three times, and it is never there.",
         "Two vast stone legs stand by the road. The inscription is very confident.",
         "A vulture walks along with you for a while, to save its wings.",
         "You pass a well. The bucket has been asking for you.",
         "The dunes have moved since the road was laid, and so, grudgingly, has the road."),
        "You will be finding sand for years."),
    "snows": Theme("The White Silence", "mountain",
        (FOREST, FOREST + MOUNTAIN, MOUNTAIN, MOUNTAIN + CAVE, MOUNTAIN),
        "This is the White Silence. Your breath freezes, drops, and breaks.",
        ("Poles mark the road through the drifts. One of them used to be a postman.",
         "Very large footprints join the road, wipe themselves, and leave it.",
         "You say something about the cold. It will be heard in the spring.",
         "A snowman watches you pass. There is nobody here who could have built it.",
         "The road crosses a lake, which ticks."),
        "The feeling comes back to your toes, and you wish it had not."),
    "cinders": Theme("The Cinders", "cave", (MOUNTAIN, CAVE + MOUNTAIN, MOUNTAIN, CAVE, MOUNTAIN),
        "These are the Cinders. The mountain is said to be sleeping, but it smokes in bed.",
        ("The road is warm, and soft in places. You do not dawdle.",
         "Ash falls on a village where everyone is keeping very still.",
         "A spring bubbles by the road. Somebody has left an egg in it.",
         "The ground clears its throat. You wait, but it thinks better of it.",
         "You pass a sign that says NO FIRES."),
        "You put out your hem."),
    "heath": Theme("The Blasted Heath", "plain", (MARSH, MOUNTAIN, FOREST, MARSH, MOUNTAIN),
        "This is the Blasted Heath. Nobody knows who blasted it, but everyone agrees.",
        ("The wind is in your face. The road turns, and so does the wind.",
         "Three women at a cauldron begin to hail you, check, and apologise.",
         "You pass a ring of standing stones. One is sitting down.",
         "A king goes by in the rain, shouting about his daughters.",
         "A gibbet creaks at the crossroads. It has a card in it that says VACANCY."),
        "The rain stops exactly at the border."),
}
# fmt: on
