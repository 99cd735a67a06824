"""The few orders that are worth an admiral's thought. The officer's own comes first."""

from typing import Final

from fullspread.captains import engineer, gunner
from fullspread.captains.division import Lean
from fullspread.captains.pilot import Pilot, courses_for
from fullspread.captains.situation import Situation
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical import gunnery, power
from fullspread.tactical.manoeuvres import check_move
from fullspread.tactical.orders import Allocation, Cloak, Evasion, Fire, Move, Shot

_SPEEDS: Final = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12]
_LEANS: Final = [(1.0, 1.0), (8.0, 1.0), (0.1, 1.0), (1.0, 0.1), (3.0, 0.1)]  # offence, spread
_COURSES: Final = 12


def options(now: Situation, usual: Order) -> list[Order]:
    others: list[Order] = []
    if isinstance(usual, Allocation):
        others.extend(_plans(now, usual))
    elif isinstance(usual, Move):
        others.extend(_moves(now))
    elif isinstance(usual, Fire):
        others.extend(_volleys(now))
    elif isinstance(usual, Evasion):
        others.append(Evasion(not usual.on))
    elif isinstance(usual, Cloak):
        others.append(Cloak(not usual.on))
    return [usual, *others]


def _plans(now: Situation, usual: Allocation) -> list[Allocation]:
    ship = now.ship
    available = power.available_power(ship, usual)
    found: list[Allocation] = []
    for points in _SPEEDS:
        if ship.design.movement_cost(points) > 0.8 * available:
            break
        for offence, spread in _LEANS:
            lean = Lean(offence)
            lean.points, lean.spread = points, spread
            found.append(engineer.allocate(now, lean))
    if ship.design.cloak_power:
        lean = Lean()
        lean.cloak = not usual.cloak
        found.append(engineer.allocate(now, lean))
    return found


def _moves(now: Situation) -> list[Move]:
    """The pilot's favourites, but no more than two to a hex."""
    view, ship, pilot = now.view, now.ship, Pilot(now)
    found = [Move()]
    visits: dict[tuple[int, int], int] = {}
    for course in sorted(courses_for(view, ship), key=lambda course: -pilot.score(course)):
        at = course.pose[0], course.pose[1]
        if visits.get(at, 0) >= 2:
            continue
        try:
            check_move(view, ship, course.steps)
        except IllegalOrder:
            continue
        visits[at] = visits.get(at, 0) + 1
        found.append(Move(list(course.steps)))
        if len(found) > _COURSES:
            break
    return found


def _volleys(now: Situation) -> list[Fire]:
    view, ship = now.view, now.ship
    choices: list[tuple[int, list[Shot]]] = [(0, [])]
    whole = gunner.volley(view, ship, now.foe)
    beams = [shot for shot in whole if ship.weapons[shot.weapon].beam]
    missiles = [shot for shot in whole if not ship.weapons[shot.weapon].beam]
    choices.append((0, whole))
    if view.phase < 3:
        choices += [(0, beams), (0, missiles)]
        least = ship.rules.least_beam_power
        if ship.rules.split_beams:
            most = [
                Shot(s.weapon, s.target, s.charge - least * (s.charge >= 2 * least)) for s in beams
            ]
            choices.append((0, missiles + most))
    for turn in gunnery.TURNS if gunnery.can_turn(ship) else gunnery.NO_TURN:
        turned = gunner.volley(view, ship, now.foe, turn)
        if len(turned) > len(whole):
            choices.append((turn, turned))
    found: list[Fire] = []
    for turn, shots in choices:
        order = Fire(list(shots))
        order.turn, order.decloak = turn, ship.cloaked and len(shots) > 0
        if shots:
            gunner.fire_the_rest(now, order)
        found.append(order)
    return found
