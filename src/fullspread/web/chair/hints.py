"""Puts the admiral's order into a line, with the figures that speak for it."""

from collections import Counter

from fullspread.captains import gunner
from fullspread.captains.situation import choose_target
from fullspread.core.orders import Order
from fullspread.core.words import counted, listed
from fullspread.tactical import crew, dodging, evasion, manoeuvres, power, repairs
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.gunnery import total
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation, Cloak, Dodge, Evasion, Fire, Move, Repair, Sweep
from fullspread.tactical.questions import QUESTIONS
from fullspread.tactical.ship import Ship
from fullspread.web.chair.helm import MoveDraft, Outlook


def reason(
    view: Knowledge, ship: Ship, order: Order, stations: list[str], foreseen: tuple[int, int] | None
) -> str:
    """Engineering's part of an allocation gains the shares that the rest of it needs."""
    if isinstance(order, Allocation):
        line = _power(ship, order, stations)
        if crew.ENGINEERING in stations and not set(power.SPENDERS) <= set(stations):
            spent = power.spending(ship, order)
            order.shares = {station: spent[station] for station in power.SPENDERS}
    elif isinstance(order, Move):
        line = _move(view, ship, order)
    elif isinstance(order, Fire):
        line = _fire(view, ship, order)
    else:
        line = _lesser(view, ship, order)
    line = line[0].upper() + line[1:]
    if foreseen is None or not any(foreseen):
        return line
    return f"{line} Likely loss of hull and power: theirs {foreseen[0]}, ours {foreseen[1]}."


def _power(ship: Ship, plan: Allocation, stations: list[str]) -> str:
    spent, points = power.spending(ship, plan), ship.design.movement_points(plan.movement)
    strongest = max(range(6), key=lambda shield: power.allocated_protection(ship, plan, shield))
    shields = f"{spent[crew.NAVIGATION]} to shields"
    if crew.NAVIGATION in stations and spent[crew.NAVIGATION]:
        shields += f", {SHIELD_NAMES[strongest]} first"
    speed = f"buy {counted(points, 'movement point')}" if points else "hold station"
    uses = [speed, f"give {spent[crew.TACTICAL]} power to weapons and {shields}"]
    first = ["warp out"] * plan.warp_out + ["cloak"] * plan.cloak
    if crew.MEDICAL in stations and plan.treat:
        first.append(f"treat {plan.treat}")
    if crew.SENSORS in stations and len(stations) < 3 and plan.full_lock:
        first.append("lock on the enemy that we mean to fight")
    return f"{'; '.join([*first, *uses])}."


def _move(view: Knowledge, ship: Ship, order: Move) -> str:
    course = "; ".join(MoveDraft.WORDS[step] for step in order.steps) or "hold station"
    foe = choose_target(view, ship)
    if foe is None or not foe.visible:
        return f"{course}: no enemy is in sight."
    seen = Outlook(view, ship, manoeuvres.follow(view, ship, order.steps).pose, foe)
    if seen.blocked:
        return f"{course}: that keeps cover between us and {foe.name}."
    shield = SHIELD_NAMES[seen.their_shields[0]]
    bearing = f", with {counted(len(seen.bearing), 'weapon')} bearing" if seen.bearing else ""
    return f"{course}: range {seen.gap} from {foe.name}'s {shield} shield{bearing}."


def _fire(view: Knowledge, ship: Ship, order: Fire) -> str:
    if not order.shots:
        if ship.cloaked:
            return "hold fire: the cloak is worth more than this shot."
        later = view.phase < 3 and any(weapon.charge for weapon in ship.weapons)
        return f"hold fire: {'a later phase should do better' if later else 'no shot is worth it'}."
    volleys = []
    for id, count in Counter(shot.target for shot in order.shots).items():
        foe = view.contacts[id]
        damage = gunner.average(ship, foe, [shot for shot in order.shots if shot.target == id])
        volleys.append(f"{counted(count, 'weapon')} at {foe.name} for about {damage:.0f} damage")
    turn = ("", "turn to starboard and ", "turn to port and ")[order.turn]
    return f"{turn}fire {listed(volleys)}."


def _lesser(view: Knowledge, ship: Ship, order: Order) -> str:
    if isinstance(order, Cloak):
        return "cloak: we are harder to hit." if order.on else "stay uncloaked, free to fire."
    if isinstance(order, Evasion):
        if not order.on:
            return "fly steady: evading would not pay for the shots that it spoils."
        bonus = evasion.evasion_bonus(evasion.rating(ship), crew.USUAL_RATING)
        return f"evade: it takes {bonus} from an average crew's chance to hit."
    if isinstance(order, Dodge):
        sides, needed = dodging.dodge_roll(ship, order.roller)
        if not order.turn:
            return "take the hits: evading would save too little to strain the hull for."
        side = "starboard" if order.turn > 0 else "port"
        return f"evade to {side}: there is a {needed / sides:.0%} chance to blunt the missiles."
    if isinstance(order, Repair):
        for system in ship.systems:
            if system.id == order.system:
                chance = max(0, min(10, total(repairs.repair_modifiers(ship, system)))) / 10
                return f"repair the {system.name}: it matters most, and the chance is {chance:.0%}."
        return "there is nothing to repair."
    if isinstance(order, Sweep):
        return _sweep(view, order)
    return "send whoever is luckiest: a rescue is a roll against LUC."


def _sweep(view: Knowledge, order: Sweep) -> str:
    if order.scan:
        return f"scan {SHIELD_NAMES[order.scan - 1]}: a cloaked ship may well be there."
    lock = f"lock on {view.contacts[order.lock].name}, and " if order.lock else ""
    if order.question:
        return (
            f"{lock}ask \u201c{QUESTIONS[order.question]}\u201d That is what we most need to know."
        )
    return "there is nothing for the sensors to do."
