"""Each event of a Quest has its sentence."""

from swingy_web.game.content.guardians import GUARDIANS, STAND_INS
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import bearing, counted, villain_title
from swingy_web.game.quest import dilemma_words, events, place_words
from swingy_web.game.quest.descriptions import DESCRIPTIONS
from swingy_web.game.quest.plots import PLOTS
from swingy_web.game.quest.regions import KEYS, REGIONS
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.tales import TALES


@sentence.register
def _summoned(event: events.Summoned, cast: Cast) -> str:
    plot = PLOTS[event.plot]
    return f"{plot.opening.format(gold=f'{event.gold:,}')} {plot.rule}".rstrip()


@sentence.register
def _described(event: events.Described, cast: Cast) -> str:
    return DESCRIPTIONS[event.terrain][event.number]


@sentence.register
def _befell(event: events.Befell, cast: Cast) -> str:
    tale = TALES[event.tale]
    if event.ending is None:
        return tale.text
    choice = tale.choices[-1 if event.ending == "declined" else event.answer - 1]
    return choice.risk.text if choice.risk and event.ending == "unlucky" else choice.text


@sentence.register
def _foretold(event: events.Foretold, cast: Cast) -> str:
    return dilemma_words.omen(event.omen)


@sentence.register
def _whisked(event: events.Whisked, cast: Cast) -> str:
    if event.start == event.end:
        return f"{cast.you_do('end')} up where {cast.you} began."
    way = bearing(event.start, event.end)
    return f"{cast.you_do('are', 'is')} {way} of where {cast.you} {cast.do('were', 'was')}."


@sentence.register
def _gave(event: events.Gave, cast: Cast) -> str:
    return f"{cast.names[event.seat]} parts with the {ITEMS[event.item].name}."


@sentence.register
def _thirsted(event: events.Thirsted, cast: Cast) -> str:
    return "The limit on healing flasks starts afresh."


@sentence.register
def _affected(event: events.Affected, cast: Cast) -> str:
    change = event.hit_points or event.mana
    amount = counted(abs(change), "hit point") if event.hit_points else f"{abs(change)} mana"
    return f"{cast.names[event.seat]} {'regains' if change > 0 else 'loses'} {amount}."


@sentence.register
def _paid(event: events.Paid, cast: Cast) -> str:
    name = cast.names[event.seat]
    if event.gold and sum(not member.hireling for member in cast.party) > 1:
        return f"{name} hands over {event.gold:,} gold."  # It may have come from several purses.
    return f"{name} is {event.gold:,} gold the poorer." if event.gold else f"{name} has no gold."


@sentence.register
def _sighted(event: events.Sighted, cast: Cast) -> str:
    title = villain_title(event.villain.kind, event.villain.rank)
    return {
        "found": f"A {title} bars the way.",
        "came": f"A {title} has been following {cast.your} tracks, and has run out of them.",
        "ambush": f"A {title} {REGIONS[event.terrain].ambush}!",
        "hunted": f"{cast.you_do('follow')} fresh tracks, "
        f"and {cast.do('find')} a {title} standing in the last pair.",
    }[event.how]


@sentence.register
def _confronted(event: events.Confronted, cast: Cast) -> str:
    return GUARDIANS[event.villain.kind].greeting


@sentence.register
def _searched(event: events.Searched, cast: Cast) -> str:
    return f"{cast.you_do('follow')} a promising trail for some time. It is {cast.your} own."


@sentence.register
def _scattered(event: events.Scattered, cast: Cast) -> str:
    return f"{cast.you_do('run')} without looking, and it turns out to be {event.way}."


@sentence.register
def _claimed(event: events.Claimed, cast: Cast) -> str:
    count = "That is all three." if event.held == len(KEYS) else f"That is {event.held} of 3."
    keeper = event.keeper or STAND_INS[event.key]
    return f"{SECOND_WAYS[keeper].done if event.spared else GUARDIANS[keeper].defeat} {count}"


@sentence.register
def _signposted(event: events.Signposted, cast: Cast) -> str:
    name, way = LANDMARKS[event.landmark].name, bearing(event.start, event.cell)
    return f"Off the straight way, {way}, is the {name}. {place_words.offer(event.landmark)}"


@sentence.register
def _reached(event: events.Reached, cast: Cast) -> str:
    return LANDMARKS[event.landmark].sight


@sentence.register
def _visited(event: events.Visited, cast: Cast) -> str:
    return LANDMARKS[event.landmark].done


@sentence.register
def _overheard(event: events.Overheard, cast: Cast) -> str:
    return f"{cast.you_do('learn')} a second way. {SECOND_WAYS[event.keeper].secret}"


@sentence.register
def _stripped(event: events.Stripped, cast: Cast) -> str:
    return f"Sir Peregrine has been to the {LANDMARKS[event.landmark].name}, and left his card."


@sentence.register
def _tolled(event: events.Tolled, cast: Cast) -> str:
    return "Bells ring from the Castle, and stop. Zelba has said no, and the Dragon is livid."


@sentence.register
def _barred(event: events.Barred, cast: Cast) -> str:
    keys = counted(event.missing, "key")
    return f"The gate has three locks, and no knocker. {cast.you_do('lack')} {keys}."


@sentence.register
def _rescued(event: events.Rescued, cast: Cast) -> str:
    return PLOTS[event.plot].ending


@sentence.register
def _rumoured(event: events.Rumoured, cast: Cast) -> str:
    way = f"{bearing(event.village, event.lair)} of here"
    guardian = GUARDIANS[event.keeper or STAND_INS[event.key]]
    return guardian.rumours[event.number].format(way=way)


@sentence.register
def _rested(event: events.Rested, cast: Cast) -> str:
    return (
        f"{cast.you_do('sleep')} at the inn for {event.gold:,} gold, "
        f"and {cast.do('wake')} whole. "
        "The landlord is chalking up a new price."
    )


@sentence.register
def _traded(event: events.Traded, cast: Cast) -> str:
    name, item = cast.names[event.seat], ITEMS[event.item].name
    verb = "buys back" if event.how == "undo" else f"{event.how}s"
    return f"{name} {verb} the {item} for {event.gold:,} gold."


@sentence.register
def _promised(event: events.Promised, cast: Cast) -> str:
    name = cast.names[event.seat]
    return f"{name} will gain {event.experience:,} experience if the Quest is won."


@sentence.register
def _drew(event: events.Drew, cast: Cast) -> str:
    if event.won:
        won = f"{cast.you} {cast.do('have', 'has')} won"
        return f"The reeve's hat gives up {cast.your} ticket. He reads it twice, but {won}!"
    return "The reeve draws from his hat. The winner is his cousin."


@sentence.register
def _guessed(event: events.Guessed, cast: Cast) -> str:
    if event.answer == "right":
        return f"The widow opens her fist: {counted(event.number, 'bean')}. {cast.you_do('win')}!"
    hint = f"“{event.answer.capitalize()} than {event.number},” says the widow"
    return f"{hint}." if event.tries_left else f"{hint}, and pockets {cast.your} stake."
