"""A turn may add to its players' names: their wins, achievements, scores and news."""

from swingy_web.accounts import players
from swingy_web.fame import achievements, news, periods, scores
from swingy_web.fame.scores import Result
from swingy_web.game import achievements as rules
from swingy_web.game.core.achievement import Moment
from swingy_web.game.core.events.party import Beaten, Levelled
from swingy_web.game.kinds import STORED
from swingy_web.missions import hooks, modes, saved

_LEVELS_OF_NOTE = 10
_OF_NOTE = Beaten | Levelled


@hooks.played.subscribe(order=40)
def _honour(played: hooks.Played) -> None:
    mission, before, record, now, _ = played
    if not (played.ended or any(isinstance(event, _OF_NOTE) for event in record.events)):
        return
    mode = modes.named(mission.mode)
    if not mode.counts(mission, now):
        return
    if record.view.status == "won":
        players.count_win(mission.player_ids())
    score, hall = STORED[mission.kind].score(record.view), mode.hall(mission)
    for number, seat in mission.present().items():
        assert seat.player_id
        view = mode.seen_from(mission, number, record.view)
        moment = Moment(mission.kind, mission.mode, number, before, view, record.events)
        new = achievements.award(seat.player_id, dict.fromkeys(rules.earned(moment), now))
        deeds = [(name, 0) for name in new] + (_great_deeds(moment) if seat.hero_id else [])
        if not (deeds or score):
            continue
        signed_up = players.is_signed_up(seat.player_id)
        if score and hall:
            hero = record.view.party[number]
            result = Result(
                seat.player_id, seat.hero_id, hero.hero_class, hero.level, score, mission.turn + 1,
                saved.peril_of(mission.id),
            )  # fmt: skip
            scores.record(hall, periods.counted_in(hall, now), result, listed=signed_up)
        for deed, amount in deeds if signed_up else ():
            news.announce(seat.player_id, seat.hero_id, deed, amount)


def _great_deeds(moment: Moment) -> list[tuple[str, int]]:
    triumph = STORED[moment.kind].triumph
    deeds = [(triumph.id, 0)] if triumph and moment.won else []
    was = moment.before.members[moment.seat].level // _LEVELS_OF_NOTE
    for event in moment.events:
        if (
            isinstance(event, Levelled)
            and event.seat == moment.seat
            and event.level // _LEVELS_OF_NOTE > was
        ):
            return [*deeds, ("level", event.level)]
    return deeds
