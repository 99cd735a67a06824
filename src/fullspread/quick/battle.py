"""The quick game behind the Battle protocol."""

from typing import Final

from fullspread.core.battle import Berth, Decision, Dial, Ending
from fullspread.core.dice import Dice
from fullspread.core.events import Data
from fullspread.core.fields import PROGRESS
from fullspread.core.orders import MalformedOrder, Order
from fullspread.core.stepping import SteppedBattle
from fullspread.quick import acts, dials, picking, reconsidering, sequence, snapshot
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import AFT, CONSOLES, FORE, PICKING, SPARE_CONSOLES, STAGE_NUMBERS
from fullspread.quick.orders import ACTIONS_KIND, SECOND_THOUGHTS_KIND, Actions, SecondThoughts
from fullspread.quick.scenario import Scenario
from fullspread.quick.state import State

_NOBODY: Final[dict[str, str]] = {}


class QuickBattle(SteppedBattle):
    """Without `narrated` it builds no events. That changes nothing that happens."""

    def __init__(self, scenario: Scenario, narrated: bool = True) -> None:
        self.state = State(scenario, narrated)
        super().__init__(self.state)

    def sides(self) -> list[str]:
        return [side.id for side in self.state.scenario.sides]

    def berths(self) -> list[Berth]:
        found: list[Berth] = []
        for ship in self.state.ships:
            stations = {console: officer.name for console, officer in ship.officers.items()}
            berth = Berth(ship.id, ship.name, ship.side, stations, [])
            named = [who.console for who in ship.start.people]
            berth.spare = [console for console in SPARE_CONSOLES if console not in named]
            found.append(berth)
        return found

    def occupy(self, holders: dict[str, dict[str, str]]) -> bool:
        changed = False
        for ship in self.state.ships:
            people = [console for console in CONSOLES if console in holders.get(ship.id, _NOBODY)]
            changed = changed or people != ship.people
            ship.people = people
        if changed:
            self.reopen()
        return changed

    def knowledge(self, side: str) -> Knowledge:
        return self.state.view(side)

    def known(self, side: str, audiences: list[str]) -> Data:
        view = self.knowledge(side)
        ships = {id: snapshot.own_ship(view, ship) for id, ship in view.ships.items()}
        contacts = {id: snapshot.save_contact(contact) for id, contact in view.contacts.items()}
        goals = PROGRESS.read(view.progress)
        return {"round": view.round, "ships": ships, "contacts": contacts, "goals": goals}

    def dials(self, ship: str) -> list[Dial]:
        return dials.panel_of(self.state, self.state.by_id[ship]).dials()

    def default(self, decision: Decision) -> Order:
        self.require_open(decision)
        if self.state.stage == PICKING:
            return picking.default(self.state.by_id[decision.ship])
        return SecondThoughts()

    def summary(self) -> list[Data]:
        return [
            {
                "id": ship.id,
                "name": ship.name,
                "side": ship.side,
                "status": ship.status,
                "fore": ship.shields[FORE],
                "aft": ship.shields[AFT],
                "hull": ship.hull,
                "condition": f"shields {ship.shields[FORE]} fore and {ship.shields[AFT]} aft, "
                f"hull {ship.hull}",
                "characters": {fate.name: fate.condition for fate in ship.fates()},
            }
            for ship in self.state.ships
        ]

    def endings(self) -> list[Ending]:
        return [
            Ending(ship.name, ship.side, ship.status, ship.fates()) for ship in self.state.ships
        ]

    def to_data(self) -> Data:
        return snapshot.save(self.state)

    def restore(self, data: Data) -> None:
        snapshot.load(self.state, data)
        self.reopen()

    def copy(self) -> QuickBattle:
        twin = QuickBattle(self.state.scenario, self.state.narrated)
        twin.restore(self.to_data())
        return twin

    def wants_order(self, ship: str) -> bool:
        state = self.state
        if state.stage == PICKING:
            return state.by_id[ship].fighting()
        return bool(reconsidering.asked(state.by_id[ship]))

    def judge(self, ship: str, order: Order) -> None:
        state, whose = self.state, self.state.by_id[ship]
        if state.stage == PICKING and isinstance(order, Actions):
            picking.check(state.view(whose.side), whose, order)
        elif state.stage != PICKING and isinstance(order, SecondThoughts):
            reconsidering.check(whose, order)
        else:
            raise MalformedOrder("Another kind of order is awaited.")

    def open_decisions(self) -> None:
        state = self.state
        picks = state.stage == PICKING
        if not (picks or state.look):
            return
        for ship in state.fighting():
            consoles = ship.consoles() if picks else reconsidering.asked(ship)
            if consoles and ship.id not in state.orders:
                id = f"{state.round}.{state.stage}.{state.look}.{ship.id}"
                kind = ACTIONS_KIND if picks else SECOND_THOUGHTS_KIND
                decision = Decision(id, kind, ship.side, ship.id, consoles[0], False)
                for console in consoles[1:]:
                    decision.others[console] = True
                decision.overseen = picks
                state.decisions[ship.id] = decision

    def is_scene(self) -> bool:
        return sequence.is_scene(self.state)

    def resolve(self, dice: Dice) -> None:
        state = self.state
        dice.begin(state.round, STAGE_NUMBERS[state.stage], "quick")
        sequence.resolve(state, dice)

    def perform(self, act: Data, dice: Dice, by: list[str]) -> None:
        acts.perform(self.state, act, by)
