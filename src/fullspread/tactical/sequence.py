"""T2: the order of a turn, and the housekeeping between its phases."""

from typing import Final

from fullspread.core.dice import Dice
from fullspread.core.goals import EXPECTED
from fullspread.tactical import objectives, orders
from fullspread.tactical.allocation import Allocate
from fullspread.tactical.breaches import Breaching, Rescuing
from fullspread.tactical.crew import (
    COMMAND,
    COMMUNICATIONS,
    DISPLACED,
    EMERGENCY_BRIDGE,
    ENGINEERING,
    HELM,
    SENSORS,
    TACTICAL,
)
from fullspread.tactical.dodging import Dodging, Landing
from fullspread.tactical.evasion import Evading
from fullspread.tactical.explosions import Exploding
from fullspread.tactical.firing import Firing
from fullspread.tactical.movement import Moving
from fullspread.tactical.narration import rulings
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.power import shut_down
from fullspread.tactical.repairs import Repairing
from fullspread.tactical.sensors import Cloaking, Sweeping
from fullspread.tactical.ship import FIGHTING, WARPED_OUT, Ship
from fullspread.tactical.skills import Advantage, SkillRolls
from fullspread.tactical.state import State
from fullspread.tactical.step import Step
from fullspread.tactical.victory import judge, leave_fight


class PhaseBegins(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        state.set_clock(state.turn, state.phase + 1)
        state.to_move = [] if state.scenario.miniatures else list(state.advantage)
        for view in state.watchers:
            for contact in view.others:
                contact.has_moved = False
        if state.narrated:
            tell.phase_begins(state)


class PhaseEnds(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            ship.tracked_before = ship.tracking
            ship.tracking = []
            ship.weapons_locks = []
            ship.evading = False
            ship.hard_turned = False
            ship.lost_superstructure = False
            ship.bridge_hit = False
            ship.ever_exposed = ship.ever_exposed or ship.exposed or ship.cloaked
            ship.exposed = False
            ship.sections_hit = []
            for system in ship.systems:
                system.just_hit = False
        for ship in state.ships:
            if ship.on_map():
                state.show(ship)


class TurnEnds(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.fighting():
            if ship.warping_out:
                _warp_out(state, ship)
        judge(state, objectives.TURN)
        if state.outcome is not None:
            return
        for ship in state.ships:
            _stand_down(ship)
        for view in state.watchers:
            for contact in view.others:
                contact.fired = []
        state.set_clock(state.turn + 1, 0)
        for ship in state.ships:
            if ship.status == EXPECTED and ship.arrives <= state.turn:
                _arrive(state, ship)
            state.show(ship)


def _arrive(state: State, ship: Ship) -> None:
    ship.status, ship.held_last_turn = FIGHTING, False
    for view in state.watchers:
        view.muster(state.ships)
    if state.narrated:
        rulings.arrives(state, ship)


def _warp_out(state: State, ship: Ship) -> None:
    """T4."""
    ship.warping_out = False
    if sum(ship.engines[:-1]) > 0 and not ship.manoeuvre_grid.out:
        ship.left_in_turn = state.turn
        leave_fight(state, ship, WARPED_OUT)
    else:
        state.show(ship)
        if state.narrated:
            tell.warp_fails(state, ship)


def _stand_down(ship: Ship) -> None:
    if not ship.fighting():
        shut_down(ship)
    ship.benefits = []
    ship.crew_offers = []
    ship.field = 0
    ship.edge = 0
    ship.cloak_barred = False
    ship.held_last_turn = not ship.left_hex
    ship.left_hex = False
    ship.gone_ahead = False
    ship.gone_astern = 0
    if ship.rules.weapons_lock:
        ship.lock = ""  # H3: a full lock lasts the turn
    for weapon in ship.weapons:
        weapon.charge = 0
    for character in ship.characters:
        if character.post == DISPLACED:
            character.post = EMERGENCY_BRIDGE


_OPENING: Final[list[Step]] = [
    SkillRolls("skills"),
    Allocate("power", ENGINEERING, orders.Allocation),
    Advantage("advantage"),
]
# Explosions come before breaches so that a section's one roll counts the blast's damage too.
_PHASE: Final[list[Step]] = [
    PhaseBegins("phase"),
    Cloaking("cloak", ENGINEERING, orders.Cloak),
    Sweeping("sensors", SENSORS, orders.Sweep),
    Evading("evasion", HELM, orders.Evasion),
    Moving("move", HELM, orders.Move),
    Firing("fire", TACTICAL, orders.Fire),
    Dodging("dodge", HELM, orders.Dodge),
    Landing("damage"),
    Exploding("explosions"),
    Breaching("breaches"),
    Rescuing("rescue", COMMAND, orders.Rescue),
    Repairing("repair", COMMUNICATIONS, orders.Repair),
    PhaseEnds("end of phase"),
]
TURN: Final[list[Step]] = [*_OPENING, *_PHASE, *_PHASE, *_PHASE, TurnEnds("end of turn")]


def position(phase: int, kind: str) -> int:
    """Where a step stands in TURN. Snapshots name steps, so that they outlive a change to it."""
    places = [i for i, step in enumerate(TURN) if step.kind == kind]
    if len(places) == 1:
        return places[0]
    return places[phase if kind == "phase" else phase - 1]
