"""The tactical game behind the Battle protocol."""

from fullspread.core.battle import Berth, Decision, Dial, Ending
from fullspread.core.dice import Dice
from fullspread.core.events import REFEREE, Data, at_station
from fullspread.core.orders import MalformedOrder, Order
from fullspread.core.stepping import SteppedBattle
from fullspread.tactical import acts, dials, snapshot
from fullspread.tactical.crew import SENSORS, SKILLS
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.scenario import Scenario
from fullspread.tactical.sequence import TURN
from fullspread.tactical.state import State
from fullspread.tactical.step import NOTHING, ROUTINE


class TacticalBattle(SteppedBattle):
    """Without `narrated` it builds no events. Without `ask_routine` it answers routine decisions
    itself. Neither changes what happens."""

    def __init__(self, scenario: Scenario, narrated: bool = True, ask_routine: bool = True) -> None:
        self.state = State(scenario, narrated)
        self.ask_routine = ask_routine
        super().__init__(self.state)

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
        return dials.panel_of(self.state.by_id[ship]).dials()

    def occupy(self, holders: dict[str, dict[str, str]]) -> bool:
        return False

    def default(self, decision: Decision) -> Order:
        self.require_open(decision)
        state = self.state
        return TURN[state.step].default(state.views[decision.side], state.by_id[decision.ship])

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
                "condition": f"{ship.superstructure} superstructure, {ship.power()} power, "
                f"{ship.casualties}% casualties",
                "characters": {c.person.name: c.condition(ship.rules) for c in ship.characters},
            }
            for ship in self.state.ships
        ]

    def endings(self) -> list[Ending]:
        return [
            Ending(ship.name, ship.side, ship.status, [c.fate(ship.rules) for c in ship.characters])
            for ship in self.state.ships
        ]

    def to_data(self) -> Data:
        return snapshot.save(self.state)

    def restore(self, data: Data) -> None:
        snapshot.load(self.state, data)
        self.reopen()

    def copy(self) -> TacticalBattle:
        twin = TacticalBattle(self.state.scenario, self.state.narrated, self.ask_routine)
        twin.restore(self.to_data())
        return twin

    def wants_order(self, ship: str) -> bool:
        state, whose = self.state, self.state.by_id[ship]
        return TURN[state.step].needs(state.views[whose.side], whose) != NOTHING

    def judge(self, ship: str, order: Order) -> None:
        state, whose = self.state, self.state.by_id[ship]
        step = TURN[state.step]
        if type(order) is not step.order_type:
            raise MalformedOrder(f"A {step.kind} order is awaited.")
        step.check(state.views[whose.side], whose, order)

    def is_scene(self) -> bool:
        return TURN[self.state.step].is_scene(self.state)

    def resolve(self, dice: Dice) -> None:
        state = self.state
        step = TURN[state.step]
        dice.begin(state.turn, state.phase, step.kind)
        step.resolve(state, dice)
        if self.outcome() is None and not step.repeats(state):
            state.step = (state.step + 1) % len(TURN)

    def perform(self, act: Data, dice: Dice, by: list[str]) -> None:
        acts.perform(self.state, dice, act, by)

    def open_decisions(self) -> None:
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
                id = f"{state.clock}.{step.kind}.{ship.id}"
                decision = Decision(
                    id, step.kind, ship.side, ship.id, step.station, need == ROUTINE
                )
                if self.ask_routine:
                    decision.topic = step.topic(view, ship)
                    decision.others = step.others(view, ship)
                    decision.joint = step.joint()
                state.decisions[ship.id] = decision
