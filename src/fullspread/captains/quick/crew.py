"""What every computer crew does alike: it works console by console, and knows when it is beaten."""

from typing import Final

from fullspread.core.battle import Decision
from fullspread.core.dice import StreamDice
from fullspread.core.goals import ESCAPE, MET, Goal
from fullspread.core.orders import Order
from fullspread.quick import picking, reconsidering
from fullspread.quick.actions.helm import BREAK_OFF
from fullspread.quick.actions.improvised import IMPROVISE
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import (
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    HELM,
    MEDICAL,
    SECURITY,
    SENSORS,
    TACTICAL,
    TRANSPORTERS,
    WEAPONS,
)
from fullspread.quick.orders import ACTIONS_KIND, Actions, SecondThoughts
from fullspread.quick.ship import Attempt, Pick, Ship

# Each may build on what those before it have picked.
_ORDER: Final[tuple[str, ...]] = (
    HELM,
    TACTICAL,
    SENSORS,
    ENGINEERING,
    SECURITY,
    TRANSPORTERS,
    COMMUNICATIONS,
    MEDICAL,
    COMMAND,
)


def beaten(ship: Ship) -> bool:
    """Q9. Giving up is left to any people aboard."""
    return ship.hull < ship.full_hull and not (ship.start.side.fights_on or ship.people)


def errand(view: Knowledge, ship: Ship) -> Goal | None:
    """The first goal, still to be met, that is about keeping this ship whole or getting it away."""
    for i, goal in enumerate(view.side.goals):
        if not goal.is_hostile() and goal.covers(ship.id) and view.progress.standings[i] != MET:
            return goal
    return None


def _time_to_go(view: Knowledge, ship: Ship) -> bool:
    goal = errand(view, ship)
    return goal is not None and goal.kind == ESCAPE and view.round >= goal.turn


class Crew:
    def __init__(self, seed: str) -> None:
        self.whims = StreamDice(seed)

    def decide(self, view: Knowledge, decision: Decision) -> Order:
        ship = view.ships[decision.ship]
        order = picking.default(ship) if decision.kind == ACTIONS_KIND else SecondThoughts()
        self.fit(view, decision, order, order, ship.consoles())
        return order

    def fit(
        self, view: Knowledge, decision: Decision, order: Order, advice: Order, stations: list[str]
    ) -> None:
        ship = view.ships[decision.ship]
        if isinstance(order, SecondThoughts):
            self._reconsider(ship, order, stations)
            return
        assert isinstance(order, Actions)
        seated = ship.consoles()
        for console in _ORDER:
            if console in seated and (stations is seated or console in stations):
                if console in ship.ideas and console in ship.people:
                    order.picks[console] = Pick(IMPROVISE.name)
                elif console == HELM and (beaten(ship) or _time_to_go(view, ship)):
                    order.picks[console] = Pick(BREAK_OFF.name)
                else:
                    order.picks[console] = self.pick(view, ship, console, order)
        if COMMAND in stations and beaten(ship):
            # It has been run down, and is in no state to try again.
            order.surrender = ship.failed_escapes > 0 and 2 * ship.hull <= ship.full_hull

    def _reconsider(self, ship: Ship, order: SecondThoughts, stations: list[str]) -> None:
        if order.spend:
            order.spend = {who: cost for who, cost in order.spend.items() if who not in stations}
        for attempt in ship.attempts:
            cost = self.courage(ship, attempt) if attempt.offers else 0
            if cost and attempt.roller in stations and attempt.roller not in order.spend:
                order.spend[attempt.roller], order.on[attempt.roller] = cost, attempt.role
        if ENGINEERING in stations:
            placing = reconsidering.point_to_place(ship) or ENGINEERING in order.spend
            order.system = self.extra_point(ship) if placing else ""
        if COMMAND in stations:
            order.reroll = ""
            for attempt in ship.attempts:
                mended = order.spend.get(attempt.roller, 0) > 0
                if attempt.goal and not mended and self.rerolls(ship, attempt):
                    order.reroll = attempt.role

    def pick(self, view: Knowledge, ship: Ship, console: str, order: Actions) -> Pick:
        """Engineering also moves the order's power."""
        raise NotImplementedError

    def courage(self, ship: Ship, attempt: Attempt) -> int:
        """The cost of one of its offers, or 0."""
        raise NotImplementedError

    def rerolls(self, ship: Ship, attempt: Attempt) -> bool:
        return attempt.failed

    def extra_point(self, ship: Ship) -> str:
        return WEAPONS
