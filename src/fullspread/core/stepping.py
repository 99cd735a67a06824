"""What both games' battles do alike: take orders, then resolve a step that can be undone."""

from fullspread.core.battle import Battle, Decision, Outcome
from fullspread.core.dice import Dice, RollsNeeded
from fullspread.core.events import Data, Event
from fullspread.core.orders import IllegalOrder, Order, OrderError


class Docket:
    """What a game's state holds of the step in hand. `orders` and `decisions` are by ship."""

    def __init__(self, narrated: bool) -> None:
        self.narrated = narrated
        self.events: list[Event] = []
        self.orders: dict[str, Order] = {}
        self.decisions: dict[str, Decision] = {}
        self.outcome: Outcome | None = None


class SteppedBattle(Battle):
    """The part of the Battle protocol that needs no rule. A ship awaits one decision at a time."""

    def __init__(self, docket: Docket) -> None:
        self.docket = docket

    def outcome(self) -> Outcome | None:
        return self.docket.outcome

    def awaiting(self) -> list[Decision]:
        decisions = self.docket.decisions
        return [decisions[ship] for ship in decisions] if decisions else []

    def submit(self, decision: Decision, order: Order) -> None:
        self.check(decision, order)
        self.docket.orders[decision.ship] = order
        del self.docket.decisions[decision.ship]

    def advance(self, dice: Dice) -> list[Event]:
        docket = self.docket
        if docket.decisions or docket.outcome is not None:
            raise RuntimeError("The battle awaits an order, or is over.")
        if docket.narrated:
            docket.events = []
        scene = docket.narrated and self.is_scene()
        before = self.to_data() if dice.may_wait(scene, docket.events) else None
        try:
            self.resolve(dice)
            dice.settle()
        except RollsNeeded:
            assert before is not None
            self.restore(before)
            raise
        if docket.orders:
            docket.orders.clear()
        if self.outcome() is None:
            self.open_decisions()
        return docket.events

    def withdraw(self) -> None:
        self.docket.orders = {}
        self.reopen()

    def act(self, act: Data, dice: Dice, by: list[str]) -> list[Event]:
        docket, before = self.docket, self.to_data()
        docket.events = []
        dice.may_wait(False, docket.events)
        dice.begin(0, 0, "aside")
        try:
            self.perform(act, dice, by)
            dice.settle()
        except OrderError, RollsNeeded:
            self.restore(before)
            raise
        self.reopen()
        return docket.events

    def require_open(self, decision: Decision) -> None:
        awaited = self.docket.decisions.get(decision.ship)
        if awaited is None or awaited.id != decision.id:
            raise IllegalOrder("That decision is no longer awaited.")

    def reopen(self) -> None:
        """Orders that a change has made needless or illegal are dropped, and asked for again."""
        docket = self.docket
        for ship, order in list(docket.orders.items()):
            try:
                self.judge(ship, order)
            except OrderError:
                del docket.orders[ship]
            if not self.wants_order(ship):
                docket.orders.pop(ship, None)
        docket.decisions = {}
        if docket.outcome is None:
            self.open_decisions()

    def check(self, decision: Decision, order: Order) -> None:
        self.require_open(decision)
        self.judge(decision.ship, order)

    # What each game supplies.

    def wants_order(self, ship: str) -> bool:
        raise NotImplementedError

    def judge(self, ship: str, order: Order) -> None:
        """Raise an OrderError, from what its side knows, if the ship cannot give this order."""
        raise NotImplementedError

    def open_decisions(self) -> None:
        """For the ships that want an order and have none."""
        raise NotImplementedError

    def is_scene(self) -> bool:
        raise NotImplementedError

    def resolve(self, dice: Dice) -> None:
        """Begin the dice, carry out the step, and move to the next."""
        raise NotImplementedError

    def perform(self, act: Data, dice: Dice, by: list[str]) -> None:
        """It may raise part-way, and is then undone."""
        raise NotImplementedError
