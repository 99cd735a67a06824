"""The whole truth of a quick battle."""

from fullspread.core.events import PUBLIC, REFEREE
from fullspread.core.goals import EXPECTED
from fullspread.core.stepping import Docket
from fullspread.quick.knowledge import Contact, Knowledge
from fullspread.quick.names import (
    CONSOLES,
    FREE,
    OPENING,
)
from fullspread.quick.scenario import Scenario, Side
from fullspread.quick.ship import Ship


class Hit:
    """It lands at the end of the round. One with no damage is covering fire."""

    def __init__(self, attacker: str, target: str, damage: int, system: str) -> None:
        self.attacker = attacker
        self.target = target
        self.damage = damage
        self.system = system


class Decided:
    """Q11: the GM's totals for a ship's next rolls, by console or FREE. 0 is left to the dice."""

    def __init__(self) -> None:
        self.totals = dict.fromkeys([*CONSOLES, FREE], 0)


class State(Docket):
    def __init__(self, scenario: Scenario, narrated: bool) -> None:
        super().__init__(narrated)
        self.scenario = scenario
        self.rules = scenario.rules
        self.round = 1
        self.stage = OPENING
        self.look = 0  # how often this stage's rolls have been put to the crews
        self.voice = 0  # where the narration starts among its wordings
        self.hits: list[Hit] = []
        self.ships = [Ship(start, self.rules) for start in scenario.ships]
        self.by_id = {ship.id: ship for ship in self.ships}
        self.decided = {ship.id: Decided() for ship in self.ships}
        self.contacts = {ship.id: Contact(ship) for ship in self.ships}
        self.views = {side.id: self._view(side) for side in scenario.sides}
        self.has_goals = any(side.goals for side in scenario.sides)
        self.progress = [view.progress for view in self.views.values()]

    def _view(self, side: Side) -> Knowledge:
        view = Knowledge(side, self.rules)
        view.ships = {ship.id: ship for ship in self.ships if side.id in (ship.side, REFEREE)}
        self._muster(view)
        return view

    def _muster(self, view: Knowledge) -> None:
        there = [s for s in self.ships if s.id not in view.ships and s.status != EXPECTED]
        view.others = [self.contacts[ship.id] for ship in there]
        view.contacts = {contact.id: contact for contact in view.others}

    def muster(self) -> None:
        """Tell each side which enemies there are. One that has yet to arrive is a secret."""
        for view in self.views.values():
            self._muster(view)

    def view(self, side: str) -> Knowledge:
        if side in (REFEREE, PUBLIC) and side not in self.views:
            self.views[side] = self._view(Side(side, "", "", False, False))
        view = self.views[side]
        view.round, view.stage = self.round, self.stage
        return view

    def show(self, ship: Ship) -> None:
        """Call after a change that its enemies can see."""
        self.contacts[ship.id].update(ship)

    def fighting(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.fighting()]

    def leads(self, ship: Ship, rival: Ship) -> bool:
        """Whether it counts as having begun a test that both began."""
        if ship.start.side.players != rival.start.side.players:
            return ship.start.side.players
        return self.ships.index(ship) < self.ships.index(rival)
