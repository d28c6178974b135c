"""This builds the view of an Escape that its player sees."""

from swingy_web.game.battle.strength import rating_for
from swingy_web.game.battle.view import battle_view
from swingy_web.game.content.map_powers import MAP_POWERS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.grid import Cell
from swingy_web.game.core.heroes import experience_for
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.views.land import CHEST, SHRINE, Encounter, MapView, Thing
from swingy_web.game.escape import fights, places, powers, roamers, rules
from swingy_web.game.escape.board import ALTAR, VAULT, Board, Site
from swingy_web.game.escape.sight import Known, known, window
from swingy_web.game.escape.state import SEAT, Escape
from swingy_web.game.escape.view_types import (
    EscapeView,
    GuardView,
    Outlook,
    PowerView,
    RoamerView,
    SiteView,
)


def view(board: Board, escape: Escape, seat: int) -> EscapeView:
    land = known(board, escape, window(board, escape))
    return _view_of(board, escape, land, land)


def chart(board: Board, escape: Escape, seat: int) -> EscapeView:
    near = known(board, escape, window(board, escape))
    return _view_of(board, escape, known(board, escape, board.area), near)


def _view_of(board: Board, escape: Escape, land: Known, near: Known) -> EscapeView:
    threats = fights.threats(board, escape, set(land.foes.values()))
    guards = tuple(_guard(escape, cell, site) for cell, site in land.guards.items())
    things = [
        Thing(x, y, foe.kind, VILLAINS[foe.kind].letter, foe.rank)
        for (x, y), foe in land.foes.items()
    ]
    things += [Thing(x, y, SHRINE, "+") for x, y in land.shrines]
    things += [Thing(x, y, CHEST, "$") for x, y in land.chests]
    sites = tuple(_site(escape, site) for site in land.sites.values())
    things += [Thing(*it.cell, it.kind, "_" if it.kind == ALTAR else "&") for it in sites]
    things += [
        Thing(*it.cell, it.kind, VILLAINS[it.kind].letter, it.rank, it.rating) for it in guards
    ]

    encounter, battle, prize = None, None, ""
    uses: list[powers.Use] = []
    commands: list[Command] = []
    if escape.battle:
        battle, commands = battle_view(escape.party, escape.battle)
        commands.append(Action.ABANDON)
    elif escape.status == "playing":
        if foe := escape.facing(board):
            it = threats[foe]
            run_chance, prize = fights.RUN_PERCENT / 100, fights.prize(board, it)
            encounter = Encounter((it,), it.win_chance, it.wounds, it.experience, run_chance)
        elif not escape.challenged_at(board):
            uses = powers.uses(board, escape, near)
        commands = rules.legal(board, escape, uses)

    outlook = None
    if board.theme:
        outlook = Outlook(
            board.theme,
            roamers.steps_until_the_hunt(board, escape),
            _power(board, escape, uses),
            tuple(RoamerView(it.cell, it.habit, it.heading, it.rests > 0) for it in land.roamers),
            sites,
            guards,
            prize,
            sum(it.kind == VAULT and it.cell in escape.cleared for it in board.sites),
        )
    shown = MapView(
        width=board.side,
        height=board.side,
        hero=escape.position,
        previous=escape.previous,
        origin=(land.area.left, land.area.top),
        rows=tuple(land.rows),
        things=tuple(things),
        threats=tuple(threats.values()),
        trail=tuple(land.trail),
    )
    shared = party_view(escape.party, SEAT, escape.status, commands)
    return shared.extended(
        EscapeView, map=shown, encounter=encounter, battle=battle, outlook=outlook
    )


def _power(board: Board, escape: Escape, uses: list[powers.Use]) -> PowerView | None:
    if not board.belts:
        return None
    left = powers.belts_allowed(board, escape) - len(escape.breached)
    targets = tuple(use.target for use in uses)
    own = MAP_POWERS[escape.hero.hero_class]
    return PowerView(own.id, own.name, own.text, powers.cost(escape), left, targets)


def _site(escape: Escape, site: Site) -> SiteView:
    amount = places.price_of(site.price, escape.hero) if site.price else 0
    return SiteView(site.cell, site.kind, escape.is_shut(site), site.price, amount, site.ref)


def _guard(escape: Escape, cell: Cell, site: Site) -> GuardView:
    assert site.guard
    foe, warden = site.guard.foe, site.guard.guardian
    title = WARDENS[warden].title if warden else f"The {VILLAINS[foe.kind].name}"
    return GuardView(
        cell, title, foe.kind, foe.rank, *(site.guard.stats or foe.stats),
        experience_for(foe, escape.hero.level), rating_for(escape.party, (site.guard,)),
    )  # fmt: skip
