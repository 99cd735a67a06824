"""The tactical game behind the Battle protocol."""

from fullspread.core.battle import Decision, Outcome
from fullspread.core.dice import Dice, RollsNeeded
from fullspread.core.events import Data, Event
from fullspread.core.orders import IllegalOrder, MalformedOrder, Order
from fullspread.tactical import snapshot
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.scenario import Scenario
from fullspread.tactical.sequence import TURN
from fullspread.tactical.state import State
from fullspread.tactical.step import NOTHING, ROUTINE


class TacticalBattle:
    """Without `narrated` it builds no events. Without `ask_routine` it answers routine decisions
    itself. Neither changes what happens."""

    def __init__(self, scenario: Scenario, narrated: bool = True, ask_routine: bool = True) -> None:
        self.state = State(scenario, narrated)
        self.ask_routine = ask_routine

    def sides(self) -> list[str]:
        return list(self.state.views)

    def knowledge(self, side: str) -> Knowledge:
        return self.state.views[side]

    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def awaiting(self) -> list[Decision]:
        return list(self.state.decisions.values())

    def default(self, decision: Decision) -> Order:
        state = self._still_open(decision)
        return TURN[state.step].default(state.views[decision.side], state.by_id[decision.ship])

    def check(self, decision: Decision, order: Order) -> None:
        state = self._still_open(decision)
        step = TURN[state.step]
        if type(order) is not step.order_type:
            raise MalformedOrder(f"A {decision.kind} order is awaited.")
        step.check(state.views[decision.side], state.by_id[decision.ship], order)

    def submit(self, decision: Decision, order: Order) -> None:
        self.check(decision, order)
        self.state.orders[decision.ship] = order
        del self.state.decisions[decision.ship]

    def advance(self, dice: Dice) -> list[Event]:
        state = self.state
        if state.decisions or state.outcome is not None:
            raise RuntimeError("The battle awaits an order, or is over.")
        step = TURN[state.step]
        before = self.to_data() if dice.may_wait() else None
        state.events = []
        dice.begin(state.turn, state.phase, step.kind)
        try:
            step.resolve(state, dice)
            dice.settle()
        except RollsNeeded:
            assert before is not None
            self.restore(before)
            raise
        state.orders = {}
        if self.outcome() is None:
            if not step.repeats(state):
                state.step = (state.step + 1) % len(TURN)
            self._open_decisions()
        return state.events

    def summary(self) -> list[Data]:
        return [
            {
                "id": ship.id,
                "name": ship.name,
                "side": ship.side,
                "class": ship.design.id,
                "status": ship.status,
                "superstructure": ship.superstructure,
                "power": ship.power(),
                "casualties": ship.casualties,
                "characters": {c.person.name: c.condition(ship.rules) for c in ship.characters},
            }
            for ship in self.state.ships
        ]

    def to_data(self) -> Data:
        return snapshot.save(self.state)

    def restore(self, data: Data) -> None:
        snapshot.load(self.state, data)
        self.state.decisions = {}
        if self.state.outcome is None:
            self._open_decisions()

    def copy(self) -> "TacticalBattle":
        twin = TacticalBattle(self.state.scenario, self.state.narrated, self.ask_routine)
        twin.restore(self.to_data())
        return twin

    def _still_open(self, decision: Decision) -> State:
        awaited = self.state.decisions.get(decision.ship)
        if awaited is None or awaited.id != decision.id:
            raise IllegalOrder("That decision is no longer awaited.")
        return self.state

    def _open_decisions(self) -> None:
        state = self.state
        step = TURN[state.step]
        if not step.station:
            return
        for ship in step.actors(state):
            view = state.views[ship.side]
            need = NOTHING if ship.id in state.orders else step.needs(view, ship)
            if need == ROUTINE and not self.ask_routine:
                state.orders[ship.id] = step.default(view, ship)
            elif need != NOTHING:
                id = f"{state.turn}.{state.phase}.{step.kind}.{ship.id}"
                state.decisions[ship.id] = Decision(
                    id,
                    step.kind,
                    ship.side,
                    ship.id,
                    step.station,
                    need == ROUTINE,
                    step.topic(view, ship),
                )
