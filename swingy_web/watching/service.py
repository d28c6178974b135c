"""A mission is replayed by its own players, and watched by whoever has a link."""

from typing import NamedTuple

from swingy_web.accounts.sign_ins import Player
from swingy_web.game.core.views.stakes import Reader
from swingy_web.missions import modes, saved, screens
from swingy_web.missions.news import of_watchers
from swingy_web.missions.saved import SavedMission
from swingy_web.missions.screens import Screen
from swingy_web.news import channels
from swingy_web.watching import links


class Window(NamedTuple):
    """A mission may be looked at through this, from one seat."""

    mission: SavedMission
    seat: int
    reader: Reader = "player"

    @property
    def last_turn(self) -> int:
        return self.mission.last_turn_of(self.seat)

    def is_own(self, player: Player | None) -> bool:
        return player is not None and self.mission.seats[self.seat].player_id == player.id

    def at(self, turn: int | None = None) -> Screen:
        """A past turn comes from the log alone. With none, it is what the player sees now."""
        # A shared mission's log holds the view of whoever acted, with that seat's commands.
        if turn is None or (turn == self.last_turn and modes.named(self.mission.mode).shared):
            screen = screens.current(self.mission, self.seat)
        else:
            screen = screens.past(self.mission, self.seat, turn)
        return screen._replace(reader=self.reader)


def as_player(player: Player, mission_id: str) -> Window:
    """Whoever was challenged may also see how it went, once it is over."""
    mission = saved.load(mission_id)
    if modes.named(mission.mode).defender(mission_id) == player.id:
        return Window(mission, 0, "defender")
    seat = mission.seat_of(player.id)
    modes.named(mission.mode).check_replay(mission)
    return Window(mission, seat)


def by_link(link: str) -> Window:
    return _window(links.opened_by(link))


def moved_on(link: str, turn: int | None) -> Window | None:
    """There is nothing to show while the mission is still at that turn."""
    shared = links.opened_by(link)
    return None if shared.turn == turn else _window(shared)


def _window(shared: links.Shared) -> Window:
    return Window(saved.load(shared.mission_id), shared.seat)


def _watchers(link: str) -> channels.Audience:
    return channels.ANYONE if links.is_in_force(link) else ()


def _relayed(link: str) -> str:
    return of_watchers(links.opened_by(link).mission_id)


channels.register(channels.Family("watch", _watchers, channels.CODE, relays=_relayed))
