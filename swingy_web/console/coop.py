"""The console keeps up with the other players of a co-op mission."""

from time import monotonic

from swingy_web.console.chat import Overheard
from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.terminal import BACK, WAIT, Menu, Option, Terminal
from swingy_web.schemas.missions import Mission

# The server decides whether a nudge is due. These only say when to ask.
_NUDGE_AFTER_SECONDS, _NUDGE_AGAIN_SECONDS = 30, 3
_MOST_TURNS_RECOUNTED = 10


class Coop:
    def __init__(self, client: Client, terminal: Terminal, mission: Mission) -> None:
        self._client, self._terminal, self._shown = client, terminal, mission
        self._news: Mission | None = None
        self._heard = 0
        self._nudge_at = monotonic() + _NUDGE_AFTER_SECONDS
        self._hear(mission)
        rooms = [each for each in client.town.rooms() if each.mission == mission.id]
        self._talk = Overheard(client, terminal, rooms[0]) if rooms else None

    def watch(self) -> bool:
        self._news = self._client.coop.news(self._shown, self._heard) or self._nudge()
        return self._news is not None or bool(self._talk and self._talk.watch())

    def takes(self, typed: str) -> bool:
        """This acts on a word that takes no turn, and says whether it was one."""
        match typed.casefold().split():
            case [word] if word == WAIT:
                self._terminal.wait(self.watch)
            case ["talk"] | ["say", *_] if self._talk:
                self._talk.say(" ".join(typed.split()[1:]))
            case ["signal", *phrase]:
                self._signal(" ".join(phrase))
            case _:
                return False
        return True

    def follow(self, played: Mission | None) -> Mission:
        """This tells what has happened since the last turn shown, and gives the mission now."""
        if self._talk:
            self._talk.tell()
        news, self._news = self._news, None
        mission = played or news or self._client.coop.news(self._shown, self._heard)
        if mission is None:
            return self._shown
        if mission.turn != self._shown.turn:
            for turn in range(self._shown.turn + 1, mission.turn)[-_MOST_TURNS_RECOUNTED:]:
                self._terminal.recount(self._client.coop.events(mission.id, turn))
            self._terminal.tell(mission)
            self._nudge_at = monotonic() + _NUDGE_AFTER_SECONDS
        self._hear(mission)
        self._shown = mission
        return mission

    def _hear(self, mission: Mission) -> None:
        self._terminal.recount(
            [
                {"type": "signalled", "text": f"{mission.party[each.seat].name}: “{each.text}”"}
                for each in mission.signals
                if each.number > self._heard
            ]
        )
        self._heard = mission.signals[-1].number if mission.signals else 0

    def _nudge(self) -> Mission | None:
        # Any command takes a hero over again, so one who is away must not send it.
        waiting = "nudge" in self._shown.commands and not self._shown.own.away
        if not waiting or monotonic() < self._nudge_at:
            return None
        self._nudge_at = monotonic() + _NUDGE_AGAIN_SECONDS
        try:
            return self._client.play(self._shown, "nudge")
        except Refused as refusal:
            if refusal.status not in (409, 422, 429):
                raise
            return None

    def _signal(self, phrase: str) -> None:
        if not phrase:
            options = [Option(key, key, text) for key, text in self._client.coop.phrases().items()]
            chosen = self._terminal.choose(Menu("Signal", [*options, Option(BACK, "Back")]))
            if chosen is None or chosen == len(options):
                return
            phrase = options[chosen].word
        try:
            self._client.coop.signal(self._shown.id, phrase)
        except Refused as refusal:
            if refusal.status not in (422, 429):
                raise
            self._terminal.say(str(refusal))
