"""A scene arranges a mission's screen for the templates."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, groupby

from flask import current_app

from swingy_web.bidi import isolated
from swingy_web.game.core.events.battle import Engaged, Resumed
from swingy_web.game.core.events.effects import StatusEnded
from swingy_web.game.core.events.land import Avenged, Mourned, Walked
from swingy_web.game.core.events.party import Introduced, PerilOpened
from swingy_web.game.core.views.stakes import Stakes
from swingy_web.game.kinds import STORED
from swingy_web.game.narration import battle, free_commands, marks
from swingy_web.game.narration.abridging import abridged
from swingy_web.game.narration.hints import first_aid
from swingy_web.game.narration.sentences import Line
from swingy_web.game.narration.stakes import Account
from swingy_web.heroes import perils
from swingy_web.heroes import service as heroes
from swingy_web.missions import aftermath, battlefield, inscriptions, modes, web_sides
from swingy_web.missions.drawing import squared
from swingy_web.missions.screens import Screen, lead_up
from swingy_web.schemas.heroes import Hero

_TURNS_AFRESH, _LINES_AFRESH = 16, 12
_LINES_BESIDE_STALLS = 2  # A shop's stalls take up the room in a reply.
_MOST_ROWS, _ROWS_A_HERO = 8, 2  # A turn's reply lists this many things worn or carried.
_LONGEST_NAME = 22


class Scene:
    @staticmethod
    def afresh_from(screen: Screen, notice: str = "", *, watched: bool = False) -> "Scene":
        """The chronicle comes from the log, for a browser that may have missed turns."""
        recalled = web_sides.of(screen.kind).recalled
        return Scene(screen, lead_up(screen, _TURNS_AFRESH, recalled), notice, watched)

    def __init__(
        self,
        screen: Screen,
        history: Sequence[Screen] = (),
        notice: str = "",
        watched: bool = False,
    ) -> None:
        """A `history` has the chronicle told afresh. Without one, this turn is added to it.

        `own` holds the macros of the kind's `parts.html`, which the shared templates call.
        """
        view, events = screen.view, screen.events
        self.screen, self.view, self.notice = screen, view, notice
        self.kind = kind = STORED[screen.kind]
        self.mode = modes.named(screen.mode)
        self.own = current_app.jinja_env.get_template(f"{kind.folder}/parts.html").module
        self.shop_rows = web_sides.of(kind.id).shop_rows(view)
        self.land = view.map and squared(view.map)
        self.billing, self.names = self.mode.billing(kind.billing), _names(screen)
        self.hero, self.name = view.party[screen.seat], isolated(screen.names[screen.seat])
        asked = screen.free_command
        self.answer = free_commands.answer(kind.narrator, asked, view, self.names) if asked else ""
        self.watched, self.together = watched, self.mode.shared
        self.stride = kind.stride
        self.hint = "" if watched or self.together else kind.narrator.hint(view, screen.turn)
        self.lines = _told(screen)
        pressing = [it for it in self.lines if isinstance(it.event, (Introduced, Avenged))]
        self.introduces = False
        if pressing and not watched:
            self.hint = pressing[-1].text
            self.introduces = isinstance(pressing[-1].event, Introduced)
        self.afresh = bool(history)
        # An ending takes the buttons out of the pack.
        ended = view.status != "playing"
        self.repacked = self.afresh or ended or any(event.repacks for event in events)
        harmless = bool(events) and all(event.harmless for event in events)
        # A mode's terms can change on any turn, as the daily's do at midnight.
        self.uneventful = harmless and not self.afresh and not screen.mode
        told = [(each.turn, _told(each)) for each in history[::-1]] or [(screen.turn, self.lines)]
        # The field shows that a status has ended, so only a screen reader is told.
        self.chronicle = [
            (turn, line)
            for turn, lines in told
            for line in lines[::-1]
            if not (line.quiet or isinstance(line.event, StatusEnded))
        ]
        if self.afresh:
            most = _LINES_BESIDE_STALLS if self.shop_rows else _LINES_AFRESH
            cut = max(most, len(self.lines))
            older = self.chronicle[cut:]
            self.chronicle[cut:] = [each for each in older if each[1].event.lasting]
        self.only_walked = self.uneventful and all(isinstance(each, Walked) for each in events)
        walks = [each.path for each in events if isinstance(each, Walked)]
        self.path = [cell for cell, _ in groupby(chain(*walks))]
        self.fighters = next((e.fighters for e in events if isinstance(e, Engaged | Resumed)), ())

    @cached_property
    def stakes(self) -> Stakes:
        screen, name = self.screen, self.names[self.screen.seat]
        account = Account(self.view, self.billing, screen.terms, screen.seat, name, screen.reader)
        return self.kind.narrator.stakes(self.view, account)

    @cached_property
    def come_home(self) -> list[Hero]:
        """These are the reader's own heroes of a mission that is over, if they are still free."""
        screen = self.screen
        player_id = screen.seats[screen.seat].player_id
        if self.view.status == "playing" or screen.reader != "player" or not player_id:
            return []
        return heroes.at_home(player_id, [seat.hero_id for seat in screen.seats])

    @property
    def plaque(self) -> str:
        """These are the words on the grave that the party has just come to."""
        return next((line.text for line in self.lines if isinstance(line.event, Mourned)), "")

    @property
    def aftermath(self) -> list[str]:
        return [] if self.watched else aftermath.of(self.screen)

    @property
    def peril_offered(self) -> int | None:
        """A first lesson opens Peril 1 without a word, so the victories after it offer that."""
        screen, view = self.screen, self.view
        if self.watched or screen.ends_a_first_lesson:
            return None
        for each in screen.events:
            if isinstance(each, PerilOpened) and each.seat == screen.seat:
                return each.peril
        if self.kind.sheltered_to and view.status == "won" and not (view.peril or screen.mode):
            return 1 if perils.opened(screen.seats[screen.seat].perils)[screen.kind] == 1 else None
        return None

    @property
    def has_levelled(self) -> bool:
        """This says whether a mission that is over has brought the hero a level to keep."""
        is_own = self.screen.hero_id is not None
        return is_own and self.view.tally.ranked and self.screen.first_level < self.hero.level

    def is_yours(self, seat: int | None) -> bool:
        """This says whether to mark a hero as the reader's own, among those of other players."""
        seats = self.screen.seats
        if not self.together or self.screen.reader != "player" or seat not in range(len(seats)):
            return False
        return seat is not None and seats[seat].player_id == seats[self.screen.seat].player_id

    @property
    def laden(self) -> bool:
        """This says whether the party's things are too many to send with a turn."""
        heroes = (each for each in self.view.party if not each.hireling)
        rows = sum(_ROWS_A_HERO + len(hero.worn) + len(set(hero.pack)) for hero in heroes)
        rows += sum(len(each.build.perks) for each in self.view.party) + len(self.view.boons)
        return max(rows, self.shop_rows) > _MOST_ROWS and not self.watched

    @property
    def first_aid(self) -> str:
        return first_aid(self.view)

    def spoken(self) -> str:
        """A screen reader hears the turn, and then what is to be decided."""
        view, narrator = self.view, self.kind.narrator
        if self.notice or self.answer:
            return ""
        told = [
            line.text
            for line in self.lines
            if not line.quiet or narrator.speaks_quiet_lines or isinstance(line.event, Walked)
        ]
        if view.battle:
            told += battle.briefing(view.battle, self.names)
            if alarm := marks.alarm(view.battle, self.names):
                told.append(alarm)
        else:
            told += narrator.decision(view, self.names)
            told += narrator.next_steps(view, fought=bool(self.fighters))
        return " ".join(told)

    cue = staticmethod(battlefield.cue)


def _names(screen: Screen) -> list[str]:
    """They are in every line, so a long one loses its middle. Its end may tell two apart."""
    return [
        isolated(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 7]}…{name[-6:]}")
        for name in screen.names
    ]


def _told(screen: Screen) -> list[Line]:
    lines = abridged(inscriptions.told(screen, _names(screen)))
    if screen.ends_a_first_lesson:
        return [line for line in lines if not isinstance(line.event, PerilOpened)]
    return lines
