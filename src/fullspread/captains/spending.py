"""How Tactical and Navigation spend a share of power. Each returns what it left unspent."""

from fullspread.captains.estimates import average_damage
from fullspread.tactical import power
from fullspread.tactical.design import PHOTON
from fullspread.tactical.orders import Allocation
from fullspread.tactical.ship import Ship


def arm(ship: Ship, plan: Allocation, share: int, gap: int, odds: list[float]) -> int:
    """Buy the most damage at a range. `odds` is each weapon's chance of getting a shot."""
    offers: list[tuple[float, int, int]] = []  # -damage for each power, weapon, charges
    for weapon in ship.weapons:
        most = weapon.capacity()
        first = average_damage(weapon, gap, 1) * odds[weapon.index]
        if most == 0 or first <= 0:
            continue
        offers.append((-first / weapon.unit_cost(), weapon.index, 1))
        further = average_damage(weapon, gap, 2) * odds[weapon.index] - first
        if most > 1:
            offers.append((-further / weapon.unit_cost(), weapon.index, most - 1))
    offers.sort()
    for _, index, wanted in offers:
        weapon = ship.weapons[index]
        room = weapon.capacity() - plan.charges[index]
        bought = min(wanted, room, share // weapon.unit_cost())
        plan.charges[index] += bought
        share -= bought * weapon.unit_cost()
        if ship.rules.proximity_fuses and weapon.type.kind == PHOTON:
            plan.proximity[index] = plan.charges[index] > 0 and weapon.type.to_hit[gap - 1] < 2
    return share


def best_bank(ship: Ship, plan: Allocation) -> int:
    """The bank that gains most from +1 to hit."""
    worth = [0] * max(1, len(ship.design.banks))
    for weapon in ship.weapons:
        each = 1 if weapon.beam else weapon.type.damage[0]
        worth[weapon.bank] += plan.charges[weapon.index] * each
    return worth.index(max(worth))


def guard(ship: Ship, plan: Allocation, share: int, threat: float, risks: list[float]) -> int:
    """Buy the most protection from a volley. `risks` is each shield's chance of meeting it."""
    design = ship.design
    most = design.shield_cost(design.max_shield)
    cap = power.reinforcement_cap(ship)
    rate = design.shield_ratio[1] / design.shield_ratio[0]
    trust = [0.0 if g.destroyed() else 0.5 if g.out else 1.0 for g in ship.generators]
    dear = power.GENERAL_COST
    worst = 1.5 * threat + 1
    while share > 0:
        best, choice, everywhere = 0.0, -1, 0.0
        for shield in range(6):
            level = min(float(design.max_shield), plan.shields[shield] * rate)
            level += plan.specific[shield] + plan.general
            need = risks[shield] * max(0.05, 1 - level / worst)
            everywhere += need
            worth = need * trust[shield]
            if plan.shields[shield] < most:
                worth *= rate
            elif plan.specific[shield] + plan.general >= cap:
                continue
            if worth > best:
                best, choice = worth, shield
        if share >= dear and everywhere / dear > best and plan.general + max(plan.specific) < cap:
            plan.general += 1
            share -= dear
        elif choice < 0:
            break
        elif plan.shields[choice] < most:
            plan.shields[choice] += 1
            share -= 1
        else:
            plan.specific[choice] += 1
            share -= 1
    return share
