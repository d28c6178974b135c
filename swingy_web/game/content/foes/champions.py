"""The champions of the Arena. Each has phases, and a move that any class can answer."""

from swingy_web.game import effects as fx
from swingy_web.game.content.foes.shapes import Phase, Villain
from swingy_web.game.content.statuses import EXPOSED, HASTED, REGENERATING, STUN, WEAKENED
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects import FOES, OTHER_ALLIES, Grant, Inflict, On, Power, Strike, Technique

# fmt: off
_NET = Technique("cast-net", "Cast net", line="{who} makes the catch of the day.",
    then=(Strike(50), Inflict(STUN, 1, unless=fx.Guarding())))
_FILLET = Technique("fillet", "Fillet", windup=1, breaks_at=22,
    warning="{who} strops the big knife.",
    line="{who} asks whether you want the head left on.", then=Strike(400))
_LANGUAGE = Technique("language", "Language", line="{who} says what she thinks of you.",
    then=Inflict(WEAKENED, 1, to=FOES))

_NEXT_ACT = Technique("next-act", "Next act", line="{who} opens another cage.",
    then=fx.Summon("wolf", 45, 8))
_FINALE = Technique("finale", "Grand finale", windup=1, warning="{who} calls for a roll of drums.",
    line="{who} cracks the whip, and the whole company leaps.",
    then=(Strike(110, to=FOES, per=fx.Standing(OTHER_ALLIES)), Grant(HASTED, 2, to=OTHER_ALLIES)))
_BEHIND_THE_ACT = Power("behind-the-act", "Behind the beasts",
    effect=fx.Takes(-40, unless=fx.Alone()))
_INTERVAL = Technique("no-interval", "No interval", line="{who} opens all the cages.",
    then=(fx.Summon("wolf", 45, 8), fx.Summon("superbat", 45, 8)))

_HEADS = Power("more-heads", "More heads", effect=(
    On(fx.IsHit(by="light"), then=fx.Charge(5)), fx.Deals(+25, per=fx.Charges()),
    On(fx.IsHit(by="heavy"), if_=fx.Charged(), then=fx.Discharge())))
_UNANIMOUS = Technique("unanimous", "Unanimous", windup=1, warning="{who} puts it to a vote.",
    line="{who} carries the motion.", then=Strike(130, to=FOES))
_RECOUNT = Technique("recount", "Recount", line="{who} demands a recount.",
    then=Grant(REGENERATING, 3))

_SHOWS_YOU_UP = Power("shows-you-up", "Shows you up",
    effect=On(fx.IsMissed(), then=Strike(100, to=fx.ATTACKER)))
_COUP = Technique("coup-de-grace", "Coup de grace", windup=1,
    warning="{who} asks the crowd which of you looks worst.", line="{who} obliges the crowd.",
    then=(Strike(320, to=fx.WEAKEST_FOE), Grant(HASTED, 2, unless=fx.Guarding(who=FOES))))
_NOT_THE_FACE = Technique("not-the-face", "Not the face", line="{who} finds that he is scratched.",
    then=(Grant(HASTED, 3), Inflict(EXPOSED, 3, to=fx.ME)))

VILLAINS = (
    Villain("fishwife", "F", Stats(24, 5, 220), speed=5, xp_gain=1400, boss=True, guile=34,
        icon="fishing-net", pattern=("strike", _NET, _FILLET),
        phases=(Phase(50, _LANGUAGE, pattern=(_NET, _FILLET, "sweep")),),
        advice="Heavy attacks from the whole party break the Fillet.",
        verb="guts", blurb="She came to sell herring to the crowd, and somebody haggled."),
    Villain("ringmaster", "I", Stats(22, 4, 200), speed=6, xp_gain=1400, boss=True, guile=35,
        icon="top-hat", pattern=(_NEXT_ACT, "heavy", _NEXT_ACT, _FINALE), powers=(_BEHIND_THE_ACT,),
        phases=(Phase(50, _INTERVAL, pattern=(_FINALE, _NEXT_ACT, "heavy")),),
        advice="Fell his beasts: without them, the Grand finale comes to nothing.",
        verb="whips", blurb="He has never lost a bout, or personally been in one."),
    Villain("hydra", "X", Stats(24, 5, 250), speed=2, xp_gain=1400, boss=True, guile=40,
        icon="hydra", from_level=19, pattern=("strike", "sweep", _UNANIMOUS), powers=(_HEADS,),
        phases=(Phase(50, _RECOUNT, pattern=("strike", _UNANIMOUS)),),
        advice="Lop its heads with a Heavy attack before they vote.",
        verb="bites", blurb="A committee, and every cut adds a member."),
    Villain("darling", "A", Stats(25, 4, 190), speed=10, xp_gain=1400, boss=True, guile=48,
        icon="fencer", from_level=32, pattern=("strike", "strike", _COUP), powers=(_SHOWS_YOU_UP,),
        phases=(Phase(40, _NOT_THE_FACE, pattern=("strike", _COUP)),),
        advice="Whoever is worst hurt must Defend against the Coup de grace. Never risk a miss.",
        verb="pinks", blurb="The crowd adores him, and he quite sees why."),
)
# fmt: on
