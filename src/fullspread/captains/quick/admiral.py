"""A crew that tries each console's other actions, and looks at where each leads."""

from typing import Final

from fullspread.captains.lookahead import Futures, foresee, weigh
from fullspread.captains.quick.crew import beaten
from fullspread.captains.quick.officer import Officer, share_power
from fullspread.core.battle import Captain, Decision, Hint
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.orders import Order, OrderError
from fullspread.quick import picking
from fullspread.quick.actions.catalogue import AT_CONSOLE
from fullspread.quick.actions.command import TAKE_OVER
from fullspread.quick.actions.helm import BREAK_OFF
from fullspread.quick.guessing import Guesser
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import AFT, ENGINEERING, FORE, TACTICAL
from fullspread.quick.orders import Actions
from fullspread.quick.ship import Pick, Ship

_WORK: Final = 1200  # the plays for a round's picks, times the ships in them
_PASSES: Final = 2  # each may change one console's pick
_MARGIN: Final = 0.01  # by which a change must do better
_CAST: Final = 3  # ships a side


def _points(ship: Ship) -> int:
    return ship.shields[FORE] + ship.shields[AFT] + ship.hull


def _strength(ship: Ship) -> float:
    """An enemy need only get through one shield, and will mostly meet the fore one."""
    if not ship.fighting():
        return 0.0
    fore, aft = ship.shields[FORE], ship.shields[AFT]
    lasting = 10 + ship.hull + 0.6 * fore + 0.15 * aft + 0.25 * min(fore, aft) + 20 * (fore > 0)
    return lasting * (1 + 0.04 * ship.salvos - 0.12 * len(ship.damaged) - 0.04 * ship.tied)


class _Futures(Futures):
    def __init__(self, guesser: Guesser, decision: Decision, whim: StreamDice) -> None:
        super().__init__(guesser.battle, decision, whim)
        self.guesser = guesser
        self.crew = Officer("")
        self.views: list[Knowledge] = [self.battle.knowledge(s) for s in self.battle.sides()]
        self.horizon: int = self.battle.knowledge(decision.side).round + 1

    def guess(self) -> Data:
        return self.guesser.guess(self.whim)

    def captain(self, side: str) -> Captain:
        return self.crew

    def far_enough(self) -> bool:
        view: Knowledge = self.battle.knowledge(self.decision.side)
        return view.round > self.horizon

    def _ships(self, own: bool) -> list[Ship]:
        views = self.views[:1] if own else self.views[1:]
        return [ship for view in views for ship in view.ships.values()]

    def standing(self) -> float:
        ours = sum([_strength(ship) for ship in self._ships(True)])
        theirs = sum([_strength(ship) for ship in self._ships(False)])
        return ours * ours / (ours * ours + theirs * theirs)

    def points(self, own: bool) -> int:
        return sum(_points(ship) for ship in self._ships(own))


def _changes(view: Knowledge, ship: Ship, order: Actions, consoles: list[str]) -> list[Order]:
    """The order, and each legal way to change one console's pick. Leaving is not among them."""
    found: list[Order] = [order]
    for console in consoles:
        for action in AT_CONSOLE[console]:
            if action is BREAK_OFF or (action is TAKE_OVER and ship.people):
                continue
            for option in action.options(ship) or [""]:
                changed = Actions(dict(order.power))
                target = order.picks[TACTICAL].target if console == TACTICAL else ""
                changed.picks = order.picks | {console: Pick(action.name, target, option)}
                if console == ENGINEERING:
                    share_power(ship, changed, changed.picks[console])
                try:
                    picking.check(view, ship, changed)
                except OrderError:
                    continue
                found.append(changed)
    return found


class Admiral(Officer):
    """`effort` scales its work."""

    def __init__(self, seed: str, effort: float = 1.0) -> None:
        super().__init__(seed)
        self.effort = effort

    def _futures(self, view: Knowledge, decision: Decision, usual: Order) -> Futures | None:
        """None where looking ahead would add nothing to the officer's rule of thumb."""
        ship = view.ships[decision.ship]
        if not isinstance(usual, Actions) or beaten(ship) or ship.ideas or view.side.goals:
            return None
        aimed = [pick.target for pick in usual.picks.values() if pick.target]
        friends = [other.id for other in view.ships.values() if other.fighting()]
        foes = [foe.id for foe in view.foes()]
        cast = [ship.id, *aimed, *friends[: _CAST - 1], *foes[: _CAST - 1]]
        return _Futures(Guesser(view, ship, cast), decision, self.whims)

    def decide(self, view: Knowledge, decision: Decision) -> Order:
        return self._choose(view, decision, view.ships[decision.ship].consoles())[0]

    def hint(self, view: Knowledge, decision: Decision, stations: list[str]) -> Hint:
        order, futures = self._choose(view, decision, stations)
        return Hint(order, None if futures is None else foresee(futures, order))

    def _choose(
        self, view: Knowledge, decision: Decision, consoles: list[str]
    ) -> tuple[Order, Futures | None]:
        """The other consoles do as an officer would."""
        order = super().decide(view, decision)
        futures = self._futures(view, decision, order)
        if futures is None:
            return order, None
        fleet = sum(1 for other in view.ships.values() if other.fighting())
        work = self.effort * _WORK / _PASSES * min(1.0, _CAST / fleet)
        budget = int(work) // len(futures.battle.berths())
        for _pass in range(_PASSES):
            assert isinstance(order, Actions)
            futures.begin(0)  # what is legal among fewer ships is legal among them all
            guessed: Knowledge = futures.battle.knowledge(decision.side)
            changes = _changes(guessed, guessed.ships[decision.ship], order, consoles)
            order = weigh(futures, changes, budget, _MARGIN)
        return order, futures
