"""An ending tells its player what the mission has done in the Town."""

from swingy_web.missions import hooks
from swingy_web.missions.screens import Screen


def of(screen: Screen) -> list[str]:
    seat = screen.seats[screen.seat]
    is_own = screen.reader == "player" and seat.hero_id is not None
    if screen.view.status == "playing" or not is_own or seat.player_id is None:
        return []
    is_lost = screen.view.status == "lost"
    recount = hooks.Recount(screen.id, seat.player_id, is_lost, screen.ends_a_first_lesson, [])
    hooks.recounting.run(recount)
    return recount.lines
