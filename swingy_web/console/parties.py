"""These menus gather or join a co-op party, and wait for it to set out."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from swingy_web.console import chat, perils
from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.kinds.quest import lands
from swingy_web.console.terminal import BACK, WAIT, Menu, News, Option, Terminal
from swingy_web.console.text import title
from swingy_web.schemas.coop import Companion, Gathering
from swingy_web.schemas.heroes import Hero
from swingy_web.schemas.missions import Mission

OPTION = Option("friends", "Play with friends", "Gather or join a party for a co-op Quest")

_INVITATION = re.compile(r"(?:.*/parties/)?([\w-]+)/?(?:[?#].*)?", re.ASCII)
_MOST_NEWS = 4


def find(client: Client, terminal: Terminal, hero: Hero) -> Mission | None:
    """This gives the party's mission once it has begun, or None to go back."""
    while True:
        tavern = client.coop.tavern()
        options = [
            Option("gather", "Gather a party", "Or go back to the one that this hero is in"),
            Option("land", "Gather on a chosen land"),
            Option("join", "Join by invitation", "Paste its link or its id"),
            *map(_listed, tavern.parties),
            Option(BACK, "Back"),
        ]
        about = ["Two to four players go on one Quest, each with a hero."]
        about += ["\nIn the tavern they say:"] * bool(tavern.news)
        about += [each.text for each in tavern.news[:_MOST_NEWS]]
        chosen = terminal.choose(Menu("Play with friends", options, "\n".join(about)))
        if chosen is None or options[chosen].word == BACK:
            return None
        try:
            match chosen:
                case 0 | 1:
                    land = lands.choose(client, terminal, own=False) if chosen else {}
                    party = None if land is None else client.coop.gather(hero.id, land)
                case 2:
                    party = _invited(client, terminal, hero)
                case _:
                    party = client.coop.join(tavern.parties[chosen - 3].id, hero.id)
        except Refused as refusal:
            _say(terminal, refusal)
            continue
        if party:
            return _attend(client, terminal, party)


def _listed(party: Gathering) -> Option:
    leader = party.members[0].player
    heroes = ", ".join(f"level {each.level} {title(each.hero_class)}" for each in party.members)
    return Option(f"join {leader}", f"Join {leader}'s party", f"In the tavern: {heroes}")


def _invited(client: Client, terminal: Terminal, hero: Hero) -> Gathering | None:
    if not (pasted := terminal.ask("Join a party", "Link or id").strip()):
        return None
    found = _INVITATION.fullmatch(pasted)
    if not (party := client.coop.party(found[1]) if found else None):
        terminal.say("No party in this game has that invitation. Ask for it again.")
        return None
    return party if party.mission else client.coop.join(party.id, hero.id)


def _attend(client: Client, terminal: Terminal, first: Gathering) -> Mission | None:
    party: Gathering | None = first
    while party and any(each.yours for each in party.members):
        if party.mission:
            return client.mission(party.mission)
        watch = partial(_changed, client, party)
        actions = {Option(WAIT, "Wait for the others"): partial(terminal.wait, watch)} | _actions(
            client, terminal, party
        )
        options = [*actions, Option(BACK, "Back", "Your hero stays in the party")]
        with suppress(News):
            chosen = terminal.choose(Menu("The party", options, _about(client, party)), watch)
            if chosen is None or options[chosen].word == BACK:
                return None
            try:
                actions[options[chosen]]()
            except Refused as refusal:
                _say(terminal, refusal)
        party = client.coop.party(party.id)
    terminal.say("You are no longer in the party." if party else "The party has broken up.")
    return None


def _changed(client: Client, party: Gathering) -> bool:
    return client.coop.party(party.id) != party


def _actions(
    client: Client, terminal: Terminal, party: Gathering
) -> dict[Option, Callable[[], None]]:
    coop, actions = client.coop, dict[Option, Callable[[], None]]()
    if party.members[0].yours:
        listing = (
            Option("unlist", "Take it off the tavern's list")
            if party.open
            else Option("list", "List it in the tavern", "Anyone may join")
        )
        actions[Option("go", "Set out")] = partial(coop.set_out, party.id)
        actions[listing] = partial(coop.set_open, party.id, not party.open)
        if party.top_peril:
            actions[Option("peril", "Change the Peril")] = partial(_dare, client, terminal, party)
        for number, each in enumerate(party.members[1:], 2):
            away = Option(f"dismiss {number}", f"Send {each.name} away")
            actions[away] = partial(coop.dismiss, party.id, each.hero)
    for room in (each for each in client.town.rooms() if each.id == f"party-{party.id}"):
        actions[Option("talk", "Party talk")] = partial(chat.visit, client, terminal, room)
    own = next(each.hero for each in party.members if each.yours)
    actions[Option("leave", "Leave the party")] = partial(coop.dismiss, party.id, own)
    return actions


def _dare(client: Client, terminal: Terminal, party: Gathering) -> None:
    peril = perils.choose(terminal, client.kinds()[party.kind], party.top_peril)
    if peril is not None:
        client.coop.set_peril(party.id, peril)


def _about(client: Client, party: Gathering) -> str:
    address = client.coop.address
    local = ". In a browser, put the address of `swingy gui` first" * (not address)
    invitation = f"Pass on this invitation{local}:\n{address}/parties/{party.id}"
    members = [_member(each, leads=each is party.members[0]) for each in party.members]
    lapsed = ["", "The party has dropped off the tavern's list."] * party.lapsed
    peril = ["", f"At Peril {party.peril}:", perils.rules(party.hazards)] * bool(party.peril)
    lending = ["", party.lending] * bool(party.lending)
    return "\n".join([invitation, "", *members, *lending, *peril, *lapsed])


def _member(each: Companion, *, leads: bool) -> str:
    facts = [f"level {each.level} {title(each.hero_class)}"]
    facts.append("yours" if each.yours else f"with {each.player or 'a guest'}")
    facts += ["leads"] * leads + ["on another mission"] * each.busy
    return f"{each.name}: {', '.join(facts)}."


def _say(terminal: Terminal, refusal: Refused) -> None:
    if refusal.status in (401, 403):
        raise refusal
    terminal.say(str(refusal))
