"""The tactical game behind the Battle protocol."""

from fullspread.core.battle import Berth, Decision, Dial, Outcome
from fullspread.core.dice import Dice, RollsNeeded
from fullspread.core.events import REFEREE, Data, Event, at_station
from fullspread.core.orders import IllegalOrder, MalformedOrder, Order, OrderError
from fullspread.tactical import acts, dials, snapshot
from fullspread.tactical.crew import SENSORS, SKILLS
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
        return [side.id for side in self.state.scenario.sides]

    def berths(self) -> list[Berth]:
        found: list[Berth] = []
        for ship in self.state.ships:
            officers = {c.person.station: c.person.name for c in ship.characters}
            stations = {station: officers.get(station, "") for station in SKILLS}
            aboard = [character.person.name for character in ship.characters]
            found.append(Berth(ship.id, ship.name, ship.side, stations, aboard))
        return found

    def knowledge(self, side: str) -> Knowledge:
        return self.state.whole_view() if side == REFEREE else self.state.views[side]

    def known(self, side: str, audiences: list[str]) -> Data:
        view = self.knowledge(side)
        ships = {id: snapshot.save_ship(ship) for id, ship in view.ships.items()}
        for id, ship in ships.items():
            if side != REFEREE and at_station(id, SENSORS) not in audiences:
                del ship["findings"]
        clock = {"turn": view.turn, "phase": view.phase}
        return {**clock, "ships": ships, **snapshot.save_knowledge(view)}

    def dials(self, ship: str) -> list[Dial]:
        return [wire.dial for wire in dials.wires(self.state.by_id[ship]).values()]

    def skills(self, ship: str, station: str) -> dict[str, int]:
        return acts.skills(self.state.by_id[ship], station)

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
        state.events = []
        scene = state.narrated and step.is_scene(state)
        before = self.to_data() if dice.may_wait(scene, state.events) else None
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

    def withdraw(self) -> None:
        self.state.orders = {}
        self._reopen()

    def act(self, act: Data, dice: Dice, by: list[str]) -> list[Event]:
        state = self.state
        before = self.to_data()
        state.events = []
        dice.may_wait(False, state.events)
        dice.begin(state.turn, state.phase, "aside")
        try:
            acts.perform(state, dice, act, by)
            dice.settle()
        except (OrderError, RollsNeeded):
            self.restore(before)
            raise
        self._reopen()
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
        self._reopen()

    def copy(self) -> "TacticalBattle":
        twin = TacticalBattle(self.state.scenario, self.state.narrated, self.ask_routine)
        twin.restore(self.to_data())
        return twin

    def _still_open(self, decision: Decision) -> State:
        awaited = self.state.decisions.get(decision.ship)
        if awaited is None or awaited.id != decision.id:
            raise IllegalOrder("That decision is no longer awaited.")
        return self.state

    def _reopen(self) -> None:
        """Orders that a change has made needless or illegal are dropped, and asked for again."""
        state = self.state
        step = TURN[state.step]
        for id, order in list(state.orders.items()):
            ship = state.by_id[id]
            try:
                step.check(state.views[ship.side], ship, order)
            except OrderError:
                del state.orders[id]
            if step.needs(state.views[ship.side], ship) == NOTHING:
                state.orders.pop(id, None)
        state.decisions = {}
        if state.outcome is None:
            self._open_decisions()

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
                topic = step.topic(view, ship)
                decision = Decision(
                    id, step.kind, ship.side, ship.id, step.station, need == ROUTINE, topic
                )
                if self.ask_routine:
                    decision.others = step.others(view, ship)
                    decision.joint = step.joint()
                state.decisions[ship.id] = decision
