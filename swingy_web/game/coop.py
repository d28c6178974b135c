"""Several players can share one party, in any kind of mission that has commanded battles.

Any of them may lead on the map. In battle each commands their own heroes, and any the hirelings.
"""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle.instinct import by_instinct
from swingy_web.game.battle.melee import Melee
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Departed, Returned, Stalled
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import is_forfeit, share_of
from swingy_web.game.core.views import View
from swingy_web.game.kind import AnyKind


def together(kind: AnyKind) -> AnyKind:
    """This gives the same kind of mission, for a party whose heroes have different players."""
    party = _SharedParty(kind)
    return dataclasses.replace(kind, play=party.play, view=party.view, chart=party.chart)


def evened(heroes: Sequence[Member]) -> list[Member]:
    """Each hero who is lower than the highest borrows that level."""
    highest = max(hero.level for hero in heroes)
    return [replace(hero, borrowed=highest) if hero.level < highest else hero for hero in heroes]


def awaited(state: Any) -> int | None:
    """This gives the seat whose order a battle waits for, if it waits for one in particular."""
    if state.battle is None:
        return None
    seat: int = state.battle.waiting[0]
    return None if state.party.members[seat].hireling else seat


def regrouped(state: Any, players: Sequence[int]) -> Any:
    """This puts the heroes in the hands of `players`, by seat. A sign-in can merge two players."""
    party: Party = state.party
    for seat, player in enumerate(players):
        if party.members[seat].player != player:
            party = party.with_member(seat, replace(party.members[seat], player=player))
    return replace(state, party=party)


def reseated(view: View, seat: int, players: Sequence[int]) -> View:
    """This gives the view of whoever acted, with the tally and the find of another seat."""
    own = [number for number, player in enumerate(players) if player == players[seat]]
    tally, loot = view.tally, view.loot if view.loot and view.loot.seat in own else None
    if shares := tally.shares:
        owned = [shares[number] for number in own]
        tally = tally.having(shares[seat], owned, forfeit=is_forfeit(view.status))
    return replace(view, tally=tally, loot=loot)


def departed(view: View, before: View, seat: int) -> View:
    """For one who leaves, the mission ends with the loss of what they had at stake `before`."""
    tally = replace(view.tally, bonus=0, score=0, gold=0, finds=())
    if shares := before.tally.shares:
        lost, hero = shares[seat], before.party[seat]
        tally = tally.having(lost, [lost], forfeit=True)
        pack = Counter(hero.pack) - Counter(lost.finds)
        hero = replace(hero, gold=hero.gold - lost.gold + lost.refund, pack=tuple(pack.elements()))
        view = replace(view, party=(*view.party[:seat], hero, *view.party[seat + 1 :]))
    return replace(view, status="abandoned", commands=(), battle=None, loot=None, tally=tally)


class _SharedParty:
    def __init__(self, kind: AnyKind) -> None:
        self.kind = kind

    def play(self, board: Any, state: Any, seat: int, command: Command, dice: Dice) -> Outcome[Any]:
        party: Party = state.party
        if state.status != "playing" or seat not in party.heroes:
            raise BadInput("This mission is over.")
        if command is Action.ABANDON and len(party.heroes) > 1:
            outcome = _depart(party, seat).within(state)
        elif command is Action.NUDGE:
            # It brings nobody back, or two unattended screens would nudge each other to death.
            if (other := _other_awaited(state, seat)) is None:
                raise BadInput("Nobody is keeping the party waiting.")
            outcome = _set_away(party, other, True).within(state)
        elif command is Action.AUTO and state.battle:
            outcome = _set_away(party, seat, True).within(state)
        else:
            outcome = _set_away(party, seat, False).within(state)
            outcome += self._take_part(board, outcome.state, seat, command, dice)
        outcome += self._stand_in(board, outcome.state, dice, command is Action.AUTO)
        if not outcome.events and outcome.state == state:
            raise BadInput("That would change nothing.")
        return outcome

    def view(self, board: Any, state: Any, seat: int) -> View:
        return _for_seat(self.kind.view(board, _acting(state, seat), seat), state, seat)

    def chart(self, board: Any, state: Any, seat: int) -> View:
        chart = self.kind.chart or self.kind.view
        return _for_seat(chart(board, _acting(state, seat), seat), state, seat)

    def _take_part(
        self, board: Any, state: Any, seat: int, command: Command, dice: Dice
    ) -> Outcome[Any]:
        if command is Action.RESUME:
            return Outcome(state, [])
        if _other_awaited(state, seat) is not None and command is not Action.ABANDON:
            raise BadInput("It is another hero's turn.")
        if command is not Action.AUTO:
            return self.kind.play(board, _acting(state, seat), seat, command, dice)
        # It begins the battle, and fights it for this hero but not for the others.
        begun = self.kind.play(board, _acting(state, seat), seat, Action.FIGHT, dice)
        alone = begun.state.battle is not None
        return begun + _set_away(begun.state.party, seat, alone).within(begun.state)

    def _stand_in(self, board: Any, state: Any, dice: Dice, asked: bool) -> Outcome[Any]:
        """Heroes who are away act by themselves. If all are, the party waits, unless it asked.

        Then the battle is simulated as one player's would be, so that it pays no more.
        """
        leader = next(iter(state.party.heroes))
        if state.battle and _all_away(state.party):
            if not asked:
                return Outcome(state, [])
            return self.kind.play(board, state, leader, Action.AUTO, dice)
        events: list[Event] = []
        while state.battle and state.party.members[state.battle.waiting[0]].away:
            outcome = self.kind.play(board, state, leader, by_instinct(Melee(state.battle)), dice)
            state = outcome.state
            events += outcome.events
        return Outcome(state, events)


def _other_awaited(state: Any, seat: int) -> int | None:
    """This gives the awaited seat, if its hero is another player's."""
    members, other = state.party.members, awaited(state)
    return None if other is None or members[other].player == members[seat].player else other


def _acting(state: Any, seat: int) -> Any:
    """The rules need a hero at hand, so for one who has left it is the first who stayed."""
    heroes = state.party.heroes
    hero = heroes.get(seat) or next(iter(heroes.values()))
    return replace(state, party=replace(state.party, acting=hero.player))


def _all_away(party: Party) -> bool:
    return all(hero.away for hero in party.heroes.values())


def _set_away(party: Party, seat: int, away: bool) -> Outcome[Party]:
    """This applies to all the heroes of that seat's player."""
    events: list[Event] = []
    for number, hero in party.heroes.items():
        if hero.player == party.members[seat].player and hero.away != away:
            party = party.with_member(number, replace(hero, away=away))
            events.append(Stalled(number) if away else Returned(number))
    return Outcome(party, events)


def _depart(party: Party, seat: int) -> Outcome[Party]:
    """The hero goes home without their finds. A double fights on instead, and earns nothing."""
    hero = party.members[seat]
    double = replace(hero, away=True, gone=True, kit=Kit(worn=hero.kit.worn))
    offers = tuple(offer for offer in party.offers if offer.seat != seat)
    return Outcome(replace(party.with_member(seat, double), offers=offers), [Departed(seat)])


def _for_seat(view: View, state: Any, seat: int) -> View:
    hero, other = state.party.members[seat], _other_awaited(state, seat)
    shares = tuple(share_of(each) for each in state.party.members if not each.hireling)
    view = replace(view, tally=replace(view.tally, shares=shares))
    if view.status != "playing" or hero.gone:
        return view
    everyone, commands = _all_away(state.party), view.commands
    if other is not None:
        nudge = () if everyone else (Action.NUDGE.value,)
        commands = *nudge, Action.AUTO.value, Action.ABANDON.value
        view = replace(view, waiting_for=other)
    if hero.away and state.battle and not everyone:
        commands = tuple(each for each in commands if each != Action.AUTO)
    resume = (Action.RESUME.value,) if hero.away else ()
    return replace(view, commands=(*resume, *commands))
