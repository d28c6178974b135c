"""The console plays an Escape on its map, with a forecast before each fight."""

from swingy_web.console.drawing import choices
from swingy_web.console.drawing.scene import Scene, on_map
from swingy_web.console.kinds.escape import drawing
from swingy_web.console.kinds.general import Kind
from swingy_web.schemas.missions import Mission

_WALKING = on_map(drawing.in_sight, drawing.walking_in_words)
_FACING = on_map(drawing.forecast, drawing.forecast_in_words, choices.plain)
_CHALLENGED = on_map(drawing.warden, drawing.warden_in_words, choices.plain)


class Escape(Kind):
    ids = ("escape",)

    def scene(self, mission: Mission) -> Scene:
        if mission.battle:
            return super().scene(mission)
        if not mission.encounter:
            return _WALKING
        return _CHALLENGED if mission.encounter.win_chance is None else _FACING


KIND = Escape
