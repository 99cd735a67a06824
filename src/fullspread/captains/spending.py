"""How Tactical and Navigation spend a share of power. Each returns what it left unspent."""

from fullspread.captains.estimates import average_damage
from fullspread.core.numbers import best_place, highest
from fullspread.tactical import power
from fullspread.tactical.design import PHOTON
from fullspread.tactical.orders import Allocation
from fullspread.tactical.ship import Ship
from fullspread.tactical.systems import System, Weapon


class _Offer:
    def __init__(self, rate: float, weapon: Weapon, charges: int) -> None:
        self.rate = rate  # the damage for each power
        self.weapon = weapon
        self.charges = charges

    def is_before(self, other: _Offer) -> bool:
        if self.rate != other.rate:
            return self.rate > other.rate
        return self.weapon is other.weapon and self.charges < other.charges


def _rank(offers: list[_Offer], offer: _Offer) -> None:
    place = len(offers)
    offers.append(offer)
    while place and offer.is_before(offers[place - 1]):
        offers[place] = offers[place - 1]
        place -= 1
    offers[place] = offer


def arm(ship: Ship, plan: Allocation, share: int, gap: int, odds: list[float]) -> int:
    """Buy the most damage at a range. `odds` is each weapon's chance of getting a shot."""
    offers: list[_Offer] = []
    for weapon in ship.weapons:
        most = weapon.capacity()
        first = average_damage(weapon, gap, 1) * odds[weapon.index]
        if most == 0 or first <= 0:
            continue
        _rank(offers, _Offer(first / weapon.unit_cost(), weapon, 1))
        if most > 1:
            further = average_damage(weapon, gap, 2) * odds[weapon.index] - first
            _rank(offers, _Offer(further / weapon.unit_cost(), weapon, most - 1))
    for offer in offers:
        weapon, index = offer.weapon, offer.weapon.index
        room = weapon.capacity() - plan.charges[index]
        bought = min(min(offer.charges, room), share // weapon.unit_cost())
        plan.charges[index] += bought
        share -= bought * weapon.unit_cost()
        if ship.rules.proximity_fuses and weapon.type.kind == PHOTON:
            plan.proximity[index] = plan.charges[index] > 0 and weapon.type.to_hit[gap - 1] < 2
    return share


def best_bank(ship: Ship, plan: Allocation) -> int:
    """The bank that gains most from +1 to hit."""
    worth = [0.0] * max(1, len(ship.design.banks))
    for weapon in ship.weapons:
        each = 1 if weapon.beam else weapon.type.damage[0]
        worth[weapon.bank] += plan.charges[weapon.index] * each
    return best_place(worth)


class _Want:
    """How much one shield needs another point, and what a power spent on it is worth."""

    def __init__(self, generator: System, risk: float) -> None:
        self.trust = 0.0 if generator.destroyed() else 0.5 if generator.out else 1.0
        self.risk = risk
        self.need = 0.0
        self.worth = 0.0
        self.stale = True


def guard(ship: Ship, plan: Allocation, share: int, threat: float, risks: list[float]) -> int:
    """Buy the most protection from a volley. `risks` is each shield's chance of meeting it."""
    design = ship.design
    most = design.shield_cost(design.max_shield)
    cap = power.reinforcement_cap(ship)
    rate = float(design.shield_ratio[1]) / design.shield_ratio[0]
    dear = power.GENERAL_COST
    worst = 1.5 * threat + 1
    wants = [_Want(ship.generators[shield], risks[shield]) for shield in range(6)]
    while share > 0:
        for shield, want in enumerate(wants):
            if want.stale:
                level = min(float(design.max_shield), plan.shields[shield] * rate)
                level += plan.specific[shield] + plan.general
                want.need = want.risk * max(0.05, 1 - level / worst)
                want.worth, want.stale = want.need * want.trust, False
                if plan.shields[shield] < most:
                    want.worth *= rate
                elif plan.specific[shield] + plan.general >= cap:
                    want.worth = 0.0
        best, choice, everywhere = 0.0, -1, 0.0
        for shield, want in enumerate(wants):
            everywhere += want.need
            if want.worth > best:
                best, choice = want.worth, shield
        if (
            share >= dear
            and everywhere / dear > best
            and plan.general + highest(plan.specific) < cap
        ):
            plan.general += 1
            share -= dear
            for want in wants:
                want.stale = True
        elif choice < 0:
            break
        else:
            bought = plan.shields if plan.shields[choice] < most else plan.specific
            bought[choice] += 1
            share -= 1
            wants[choice].stale = True
    return share
