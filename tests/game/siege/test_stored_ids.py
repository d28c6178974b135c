"""Saved Sieges hold these names. One may be added, but never changed or taken away."""

import pytest

from swingy_web.game.kinds import KINDS
from swingy_web.game.siege.content import PRIZES, WEAPONS

SIEGE = KINDS["siege"]
TODAY = {
    "boons": [each.id for each in SIEGE.boons],
    "perils": [each.id for each in SIEGE.perils],
    "achievements": [each.id for each in SIEGE.achievements],
    "events": [each.__struct_config__.tag for each in SIEGE.events],
    "drops": PRIZES,
    "shots": WEAPONS,
}
STORED = {
    "boons": """
        bodkins forked-shot ricochet homing-instinct long-view long-arm whirligig thrown-edge
        fly-swatter hot-pitch bonfire-night going-off cold-iron hairline-cracks weathercock
        quick-match long-goodbye dinner-gong catherine-wheel breather another-post musket-drill
        pamphlets last-post light-boots planted-feet close-quarters soap-bubble short-temper
        lodestone finders-fee field-kitchen masons-guild trebuchet trophy-hunter
    """,
    "perils": """
        siege-dry-strings siege-old-soldiers siege-lean-times siege-crossfire siege-draughts
        siege-no-rest siege-damp-powder siege-catapults siege-press-gang siege-parting-shots
    """,
    "achievements": """
        hold-the-line not-a-stone full-muster carry-on
    """,
    "events": """
        stormed repelled arrived slipped converted unleashed charged wounded downed overrun
        boss_warned boss_toppled impatient picked_up
    """,
    "drops": """
        heart surge fury bomb stone purse
    """,
    "shots": """
        spark flame sweep charge flask parry knife shadow arrow bag coin shard crescent bolt
    """,
}


@pytest.mark.parametrize("table", TODAY)
def test_every_stored_name_is_still_there(table):
    assert set(STORED[table].split()) <= set(TODAY[table])
