"""These are the console's own words on a Quest. Each gives the command to send, or nothing."""

from swingy_web.console.kinds.general import Word
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.missions import Mission


def onward(terminal: Terminal, mission: Mission) -> str:
    assert mission.quest
    if "rumour" in mission.commands and mission.quest.goal.task == "rumour":
        return "rumour"
    return "travel {} {}".format(*mission.quest.goal.cell)


def home(terminal: Terminal, mission: Mission) -> str:
    assert mission.quest
    return "travel {} {}".format(*mission.quest.home)


def places(terminal: Terminal, mission: Mission) -> str:
    """The menu lists the places that the party knows of. The one chosen becomes the goal."""
    assert mission.quest and mission.map
    known = [each for each in mission.quest.destinations if each.cell != mission.map.hero]
    options = [Option(it.id, "{}, at {} {}".format(it.name, *it.cell), it.text) for it in known]
    menu = Menu("Places", [*options, Option(BACK, "Back")], mission.quest.rule)
    chosen = terminal.choose(menu)
    if chosen is None or chosen == len(known):
        return ""
    return "travel {} {}".format(*known[chosen].cell)


def village(terminal: Terminal, mission: Mission) -> str:
    """The menu offers what the purse allows, and names the dearer wares above it."""
    quest = mission.quest
    if not (quest and quest.village):
        terminal.say("You are not in the Village. “home” walks there.")
        return ""
    prices, game = quest.village, quest.village.guessing
    tries = f"{game.tries_left} {'try' if game.tries_left == 1 else 'tries'}"
    owned = {each.id: each.name for member in mission.party for each in member.belongings}
    errands = [
        Option("rumour", "Ask for a rumour"),
        Option("rest", "Rest", f"{prices.rest:,} gold"),
        Option("hire", "Hire a companion", f"{prices.hire:,} gold" if prices.hire else "Contract"),
        *_rerolls(mission),
        Option("lottery", "The lottery", f"{prices.ticket:,} gold"),
        Option("guess", "Guess the number", f"{prices.stake:,} gold, {tries}"),
        *(
            Option(f"buy {w.id}", f"Buy {w.name}", f"{w.price:,} gold. {w.text}")
            for w in quest.wares
        ),
        *(Option(f"sell {item}", f"Sell {name}") for item, name in owned.items()),
        Option("undo", "Undo the latest sale"),
    ]
    legal = {*mission.commands, *["guess"] * (f"guess {game.low}" in mission.commands)}
    options = [*(each for each in errands if each.word in legal), Option(BACK, "Back")]
    dear = [f"{each.name} {each.price:,}" for each in quest.wares if f"buy {each.id}" not in legal]
    about = f"You have {prices.purse:,} gold. {counted(prices.prizes, 'prize')} to be won"
    pay = f"{prices.prize_gold:,} gold, health, or {prices.prize_experience:,} experience"
    about += f": {pay} if you win the Quest." if prices.prizes else "."
    about += f"\nAlso for sale: {', '.join(dear)}." if dear else ""
    chosen = terminal.choose(Menu("The Village", options, about))
    if chosen is None or options[chosen].word == BACK:
        return ""
    if options[chosen].word != "guess":
        return options[chosen].word
    number = terminal.ask("Guess the number", f"From {game.low} to {game.high}").strip()
    return number and f"guess {number}"


def _rerolls(mission: Mission) -> list[Option]:
    return [
        Option(
            f"reroll {number}",
            f"Roll {each.name} again ({each.rerolls})",
            f"{title(each.hero_class)}: attack {each.attack}, defense {each.defense}, "
            f"{each.max_hit_points} hit points",
        )
        for number, each in enumerate(mission.party, 1)
    ]


WORDS: dict[str, Word] = {
    **dict.fromkeys(["go", "g"], onward),
    **dict.fromkeys(["village", "v", "shop"], village),
    **dict.fromkeys(["places", "j"], places),
    "home": home,
}
