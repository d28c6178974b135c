"""Saved games hold these names. One may be added, but never changed or taken away."""

import inspect

import pytest

from swingy_web.game.achievements import ACHIEVEMENTS, TRIUMPHS
from swingy_web.game.arena.bands import BANDS
from swingy_web.game.content.catalog import ENTRIES, TECHNIQUES
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.content.relics import RELICS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.kinds import EVENTS, STORED
from swingy_web.game.quest.tales import TALES

TAGS = [event.__struct_config__.tag for event in EVENTS]
POWERS = [id for id in ENTRIES if id not in TALENTS | STATUSES | RELICS | PROPERTIES | TECHNIQUES]
TODAY = {
    "kinds": STORED,
    "events": TAGS,
    "achievements": ACHIEVEMENTS,
    "triumphs": TRIUMPHS,
    "classes": CLASSES,
    "villains": VILLAINS,
    "items": ITEMS,
    "bands": BANDS,
    "tales": TALES,
    "talents": TALENTS,
    "statuses": STATUSES,
    "relics": RELICS,
    "properties": PROPERTIES,
    "techniques": TECHNIQUES,
    "powers": POWERS,
}
RELEASED = {
    "kinds": """
        escape quest arena siege challenge
    """,
    "events": """
        walked halted met fled caught prayed opened mourned avenged
        beaten died gained levelled revived looted
        found handled used hired stalled returned departed abandoned engaged resumed struck missed
        braced annoyed invoked healed bribed fell bolted enraged retreated began escaped summoned
        described befell affected paid sighted confronted searched scattered claimed barred
        rescued rumoured rested traded promised drew guessed announced cheered jeered cashed
        challenged prevailed stormed repelled arrived slipped converted unleashed charged wounded
        downed overrun triggered performed wound_up harmed status_began status_ended reinforced
        noted robbed refreshed
    """,
    "achievements": """
        long-odds light-feet bare-hands glutton magpie darling silver-tongue last-standing
        dragonslayer fellowship early-bird hold-the-line
    """,
    "triumphs": """
        rescue
    """,
    "classes": """
        wizard warrior alchemist knight assassin ranger king
    """,
    "villains": """
        demon ghost superbat goblin skeleton vampire dragon wolf cutpurse hedge-witch puffball
        doorman porcupine goose drummer jelly sapper bailiff necromancer spider scorpion firebug
        gargoyle mimic looking-glass banshee headsman zealot treant wisp rust-moth reaper
        goblin-queen old-tusker nettle-granny count great-pudding cave-echo last-sentry snow-abbot
        toll-giant fishwife ringmaster hydra darling
    """,
    "items": """
        rusty-dagger ash-staff woodcutters-axe boar-spear morning-star yew-longbow ember-blade
        storm-hammer dawnbringer quilted-coat leather-jerkin studded-vest chain-shirt
        scale-hauberk runed-plate wyvern-hide starforged-mail felt-hood leather-cap kettle-hat
        horned-helm visored-sallet great-helm moonsilver-circlet lion-mask crown-of-embers
        healing-flask healing-draught healing-elixir mana-flask smoke-bomb scroll-of-sight
        hirelings-contract jesters-bell glass-gauntlet goose-down-pillow loaded-dice hedgehog
        travelling-teapot short-candle watched-pot black-cat piggy-bank bottomless-tankard
        pet-leech ripe-cheese dancing-slippers hermits-lantern painted-target phoenix-quill
        shepherds-sling dry-inkwell bagpipes hot-coal stout-umbrella bitter-pill doctors-beak
        red-ledger nightcap wax-doll turnip-head headsmans-cowl stopped-watch sextons-spade
        tally-stick duelling-foil bent-sickle hazel-wand adders-fang barbers-razor
        doormans-halberd surgeons-lancet ferrymans-boathook bishops-crozier harvest-scythe
        bog-trident nightcomer final-demand
    """,
    "bands": """
        raiders gamblers clerks overseer champions gravediggers mourner choir count supper belfry
        nightfall hoard last-act pack pickings surgery toadstools hedgerow private-party farmyard
        parade dessert demolition audit revival parlour bad-medicine fireworks roofline
        prize-table vanity wake assizes procession plantation lantern-walk wardrobe closing-time
        fishwife ringmaster hydra darling
    """,
    "tales": """
        spring burrow shepherd magpie bull pedlar brambles snare hollow circles honey owl lookout
        rockfall hermit scree eyrie oasis scorpion caravan sandstorm tomb eelwife leeches boot
        ferry wisp crystals lintel nugget bats chasm soup goose parcel roof wrestling dart cinders
        basket gargoyle armory
    """,
    "talents": """
        flashover kindling wildfire warm-hands frost cold-shoulder cold-snap shatter brainstorm
        short-circuit static strikes-twice headbutt seeing-red red-thirst not-finished whirlwind
        first-blood salt bloodrush sunder tin-opener barn-door backswing catalyst side-effects
        contagion acquired-taste panacea fair-exchange tonic placebo overdo-it spillage
        full-pockets chain-reaction shield-bash reproach last-word dug-in aegis after-me
        hospitaller name-taken satisfaction full-tilt dead-weight good-example contract
        paid-in-full loose-ends little-list slip-away no-witnesses from-nowhere over-here
        paper-cuts nick dotted-line early-start called-shot long-range steady-hand eye-in snare
        fourth-arrow covering-fire waste-not falconry overwatch spotter fresh-game levy retinue
        food-taster state-funeral tax hard-times signing-bonus second-thoughts delegate
        displeasure from-the-rear take-the-credit grudge second-wind opportunist rub-it-in
        keep-the-change sharp-tongue good-timing field-dressing bottled-courage running-on-empty
        all-in old-hand
    """,
    "statuses": """
        poison burn bleed chilled stun exposed marked weakened shielded hasted inspired
        regenerating mist wary
    """,
    "relics": """
        jesters-bell glass-gauntlet goose-down-pillow loaded-dice hedgehog travelling-teapot
        short-candle watched-pot black-cat piggy-bank bottomless-tankard pet-leech ripe-cheese
        dancing-slippers hermits-lantern painted-target phoenix-quill shepherds-sling dry-inkwell
        bagpipes hot-coal stout-umbrella bitter-pill doctors-beak red-ledger nightcap wax-doll
        turnip-head headsmans-cowl stopped-watch sextons-spade tally-stick
    """,
    "properties": """
        reach cleaving staggering keen piercing searing venomous thirsty parrying channelling
        reaping
    """,
    "techniques": """
        lost-temper wail dive low-blow old-drill gaze dragons-breath take-wing single-out snatch
        getaway poultice bowl double-time powder-keg distrain exhume cocoon sting sparks plummet
        home-truth warrant take-root lead-astray corrode whistle affront tantrum headlong see-red
        too-thin stew cordial kiss dissolve helping seconds set-firm hush again-again halt
        inspection penance fast-day shake-down surcharge cast-net fillet language next-act finale
        no-interval unanimous recount coup-de-grace not-the-face flashover frost brainstorm
        headbutt whirlwind sunder catalyst panacea overdo-it shield-bash aegis satisfaction
        contract slip-away paper-cuts called-shot snare falconry levy tax delegate wizard-special
        warrior-special alchemist-special knight-special assassin-special ranger-special
    """,
    "powers": """
        smells-weakness bursts not-on-the-list spines umbrage splits pincers at-home-in-fire
        masonry keeps-it-all reflects keens martyr last-grain spills fine-palate answers-back
        no-pity top-heavy behind-the-act more-heads shows-you-up
    """,
}


@pytest.mark.parametrize("table", TODAY)
def test_every_released_name_is_still_there(table):
    assert set(RELEASED[table].split()) <= set(TODAY[table])


def test_each_event_writes_out_a_tag_of_its_own():
    assert len(set(TAGS)) == len(TAGS)
    for event, tag in zip(EVENTS, TAGS, strict=True):
        assert f'tag="{tag}"' in inspect.getsource(event)
