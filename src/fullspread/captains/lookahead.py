"""Chooses among a few orders by playing each out many times, in guesses at the battle."""

from typing import Final

from fullspread.core.battle import Battle, Captain, Decision
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.orders import Order

GUESSES: Final = 16
_FORESEEN: Final = 48  # the plays behind the figures in a hint


class _Luck(StreamDice):
    """Each ship's dice start afresh at each step, so that rival orders meet the same luck."""

    def __init__(self) -> None:
        super().__init__("")
        self.key = 0
        self.moment = 0
        self.roller = ""
        self.ships: dict[str, int] = {}
        self.visits: dict[str, int] = {}

    def begin(self, turn: int, phase: int, step: str) -> None:
        self.moment = (16 * turn + phase) * 4096 + 32 * ord(step[1]) + len(step)
        if self.roller:
            self.roller = ""
            self.visits = {}

    def roll(self, sides: int, ship: str, owner: str, purpose: str, index: int = 0) -> int:
        if ship != self.roller:
            self.roller = ship
            visits = self.visits[ship] = self.visits.get(ship, 0) + 1
            number = self.ships.setdefault(ship, len(self.ships))
            self.restart(self.key, 1024 * self.moment + 32 * number + visits)
        return self.below(sides) + 1


class Futures:
    """The ways that the battle may go from one decision. Each game says how."""

    def __init__(self, battle: Battle, decision: Decision, whim: StreamDice) -> None:
        self.battle = battle
        self.decision = decision
        self.whim = whim
        self.guesses: list[Data] = []
        self.keys: list[int] = []
        self.luck = _Luck()
        for berth in battle.berths():
            self.luck.ships[berth.id] = len(self.luck.ships)

    def guess(self) -> Data:
        """A snapshot that awaits the decision."""
        raise NotImplementedError

    def captain(self, side: str) -> Captain:
        raise NotImplementedError

    def far_enough(self) -> bool:
        raise NotImplementedError

    def standing(self) -> float:
        """From 0 to 1, how well the side stands in a battle that is not over."""
        raise NotImplementedError

    def points(self, own: bool) -> int:
        """What its side, or else its enemies, have left to lose."""
        raise NotImplementedError

    def begin(self, number: int) -> None:
        """The same number is the same guess and the same luck."""
        while len(self.keys) <= number:
            self.keys.append(self.whim.below(1 << 30))
            if len(self.guesses) < GUESSES:
                self.guesses.append(self.guess())
        self.battle.restore(self.guesses[number % GUESSES])
        self.luck.key = self.keys[number]

    def play(self, order: Order, number: int) -> float:
        """From 0 to 1, how well one future goes."""
        battle, decision = self.battle, self.decision
        self.begin(number)
        for awaited in battle.awaiting():
            if awaited.ship == decision.ship:
                battle.submit(awaited, order)
        while True:
            for awaited in battle.awaiting():
                view = battle.knowledge(awaited.side)
                battle.submit(awaited, self.captain(awaited.side).decide(view, awaited))
            battle.advance(self.luck)
            outcome = battle.outcome()
            if outcome is not None:
                return 0.5 if outcome.winner is None else float(outcome.winner == decision.side)
            if self.far_enough():
                return self.standing()


class _Trial:
    def __init__(self, order: Order, lead: float) -> None:
        self.order = order
        self.lead = lead
        self.total = 0.0


def weigh(futures: Futures, orders: list[Order], budget: int, margin: float) -> Order:
    """The best order, in about `budget` plays. The worse half is dropped after each round.

    Another must beat the first order by `margin`. With too small a budget, the first stands.
    """
    distinct: dict[str, _Trial] = {}
    for order in orders:
        distinct.setdefault(str(order.to_parts()), _Trial(order, 0.0 if distinct else margin))
    trials = list(distinct.values())
    share, played = budget // max(1, (len(trials) - 1).bit_length()), 0
    while len(trials) > 1 and budget >= 2 * len(trials):
        numbers = range(played, played + max(1, share // len(trials)))
        for trial in trials:
            trial.total += sum([trial.lead + futures.play(trial.order, n) for n in numbers])
        trials.sort(key=lambda trial: -trial.total)
        trials, played = trials[: (len(trials) + 1) // 2], numbers.stop
    return trials[0].order


def foresee(futures: Futures, order: Order) -> tuple[int, int]:
    """The harm that its side can expect to do and to take, as far as it looks."""
    done, taken = 0, 0
    for number in range(_FORESEEN):
        futures.begin(number)
        ours, theirs = futures.points(True), futures.points(False)
        futures.play(order, number)
        done += max(0, theirs - futures.points(False))
        taken += max(0, ours - futures.points(True))
    return round(done / _FORESEEN), round(taken / _FORESEEN)
