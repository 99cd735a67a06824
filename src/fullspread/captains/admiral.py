"""`admiral`: tries the orders that an officer might give, and plays each to the end of the turn."""

from math import pow
from typing import Final

from fullspread.captains import engineer
from fullspread.captains.division import Lean
from fullspread.captains.errands import ATTACK
from fullspread.captains.estimates import lore_of
from fullspread.captains.lookahead import Futures, foresee, weigh
from fullspread.captains.officer import Officer
from fullspread.captains.options import options
from fullspread.captains.situation import Situation
from fullspread.captains.squadron import FlagOfficer
from fullspread.core.battle import Captain, Decision, Hint
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.orders import Order
from fullspread.tactical.guessing import Guesser
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Allocation, Fire
from fullspread.tactical.ship import Ship

# For each kind of decision: its plays times the ships in them, and the margin that overrules the
# officer. A move's worth lies partly beyond the turn, where the officer's judgement is better.
_WORK: Final = {
    "power": (3000, 0.005),
    "move": (300, 0.05),
    "fire": (200, 0.015),
    "evasion": (60, 0.02),
    "cloak": (100, 0.02),
}
_SIDE_WORK: Final = 2.5  # ships' worth of work, which a larger side shares out
_NEAREST: Final = 3  # ships a side in a play
_ERRAND: Final = 5  # the further turns that it looks ahead when its goal is not to fight


def _cast(now: Situation, orders: list[Order]) -> list[str]:
    """The ships that matter most: the nearest, and any that its goal or its orders name."""
    view, ship = now.view, now.ship
    foes = sorted(view.foes(), key=lambda foe: foe.range_from(ship))[:_NEAREST]
    friends = [other for other in view.ships.values() if other.fighting() and other is not ship]
    friends.sort(key=lambda other: now.foe.range_from(other))
    near = [other.id for other in friends[: _NEAREST - 1]] + [foe.id for foe in foes]
    aimed = [shot.target for order in orders if isinstance(order, Fire) for shot in order.shots]
    return [ship.id, now.foe.id, *near, *aimed, *[id for g in view.side.goals for id in g.ships]]


def _strength(ship: Ship) -> float:
    """What it is worth in the fight to come."""
    if not ship.fighting():
        return 0.0
    design, lore = ship.design, lore_of(ship.design, ship.rules)
    hull = float(ship.superstructure) / design.superstructure
    crew = 1 - float(ship.casualties) / ship.rules.disabling_casualties
    power = float(ship.power()) / lore.power
    arms = 1.0
    for weapon in ship.weapons:
        arms -= (1.0 if weapon.destroyed() else 0.5 if weapon.out else 0.0) / len(ship.weapons)
    for grid in (ship.weapons_grid, ship.shields_grid, ship.manoeuvre_grid, ship.sensors):
        arms *= 0.5 if grid.destroyed() else 0.85 if grid.out else 1.0
    fitness = (0.3 + 0.7 * hull) * (0.4 + 0.6 * crew) * (0.2 + 0.8 * power) * (0.3 + 0.7 * arms)
    return fitness * (design.superstructure + design.max_shield) * (5 + lore.full.average(5, 0))


class _Enemy(Officer):
    """An officer, but for the ships that keep to the speeds in `habits`."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.habits: dict[str, int] = {}

    def allocate(self, view: Knowledge, ship: Ship) -> Allocation:
        lean = Lean()
        lean.points = self.habits.get(ship.id, -1)
        return engineer.allocate(self.situation(view, ship), lean)


def _habitual(foe: Contact, ship: Ship) -> int:
    """In how many eighths of the plays it keeps last turn's speed. An officer seldom hangs back."""
    if foe.movement > 1:
        return 1
    return 7 if foe.range_from(ship) > 8 else 3


class _Futures(Futures):
    def __init__(self, guesser: Guesser, whim: StreamDice, errand: bool) -> None:
        super().__init__(guesser.battle, guesser.decision, whim)
        view = guesser.view
        self.guesser = guesser
        self.own = FlagOfficer(str(whim.below(1 << 30)))
        self.theirs = _Enemy(str(whim.below(1 << 30)))
        self.views: list[Knowledge] = [self.battle.knowledge(s) for s in self.battle.sides()]
        self.errand = errand
        self.horizon = view.turn + (_ERRAND if errand else 0)

    def _plan(self, view: Knowledge, ship: Ship, points: int) -> Allocation:
        lean = Lean(0.5 + self.whim.below(4) / 2)
        lean.points, lean.cloak = points, ship.cloaked
        return engineer.allocate(self.theirs.situation(view, ship), lean)

    def begin(self, number: int) -> None:
        super().begin(number)
        view = self.guesser.view
        ship, foes = view.ships[self.decision.ship], self.guesser.contacts if view.turn > 1 else []
        self.theirs.habits = {
            foe.id: foe.movement for foe in foes if self.luck.key % 8 < _habitual(foe, ship)
        }

    def guess(self) -> Data:
        return self.guesser.guess(self.whim, self._plan)

    def captain(self, side: str) -> Captain:
        return self.own if side == self.decision.side else self.theirs

    def far_enough(self) -> bool:
        return self.views[0].turn > self.horizon

    def standing(self) -> float:
        ours, theirs = 0.0, 0.0
        for view in self.views:
            for ship in view.ships.values():
                if view is self.views[0]:
                    ours += _strength(ship)
                else:
                    theirs += _strength(ship)
        ours, theirs = pow(ours, 1.5), pow(theirs, 1.5)
        return ours / (ours + theirs) * (0.5 if self.errand else 1.0)

    def points(self, own: bool) -> int:
        views = self.views[:1] if own else self.views[1:]
        ships = [ship for view in views for ship in view.ships.values()]
        return sum(max(0, ship.superstructure) + ship.power() for ship in ships)


class Admiral(FlagOfficer):
    """`effort` scales its work."""

    def __init__(self, seed: str, effort: float = 1.0) -> None:
        super().__init__(seed)
        self.effort = effort

    def decide(self, view: Knowledge, decision: Decision) -> Order:
        return self._choose(view, decision)[0]

    def hint(self, view: Knowledge, decision: Decision, stations: list[str]) -> Hint:
        order, futures = self._choose(view, decision)
        return Hint(order, None if futures is None else foresee(futures, order))

    def _choose(self, view: Knowledge, decision: Decision) -> tuple[Order, Futures | None]:
        """It keeps to the officer's rule of thumb where looking ahead would add nothing."""
        usual = super().decide(view, decision)
        now = self.situation(view, view.ships[decision.ship])
        chasing = now.lost() or (now.purpose == ATTACK and now.gap > 12 and now.oncoming(1) < 0)
        if decision.kind not in _WORK or view.miniatures or chasing or not view.foes():
            return usual, None
        orders, errand = options(now, usual), now.purpose != ATTACK
        futures = _Futures(Guesser(view, decision, _cast(now, orders)), self.whim, errand)
        work, margin = _WORK[decision.kind]
        fleet = sum(1 for ship in view.ships.values() if ship.fighting())
        cost = len(futures.battle.berths()) * (_ERRAND if errand else 1)
        budget = int(self.effort * work * min(1.0, _SIDE_WORK / fleet)) // cost
        return weigh(futures, orders, budget, margin), futures
