"""The whole truth of a battle, which only the rules see."""

from fullspread.core.events import PUBLIC, REFEREE
from fullspread.core.goals import EXPECTED
from fullspread.core.hexes import Hex
from fullspread.core.stepping import Docket
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.scenario import Scenario, Side
from fullspread.tactical.ship import Ship


class Hit:
    """A shot that has hit, and waits for the damage step."""

    def __init__(self, target: str, shield: int, damage: int, missile: bool, group: int) -> None:
        self.target = target
        self.shield = shield
        self.damage = damage
        self.missile = missile
        self.group = group  # what penetrates is located this many points at a time; 0 for whole


class State(Docket):
    def __init__(self, scenario: Scenario, narrated: bool) -> None:
        super().__init__(narrated)
        self.scenario = scenario
        self.rules = scenario.rules
        self.map = scenario.map
        self.ships = [Ship(start, scenario.rules) for start in scenario.ships]
        self.by_id = {ship.id: ship for ship in self.ships}
        self.views = {side.id: Knowledge(scenario, side, self.ships) for side in scenario.sides}
        self.progress = [view.progress for view in self.views.values()]
        if narrated:
            self.views[PUBLIC] = self._outside_view(PUBLIC, ())
        self.watchers = list(self.views.values())

        self.turn = 1
        self.phase = 0  # 0 until the phases begin
        self.clock = "1.0"  # both, as a decision's id has them
        self.step = 0
        self.advantage: list[Ship] = []  # best first
        self.to_move: list[Ship] = []  # the last moves next
        self.hits: list[Hit] = []
        self.asides = 0  # the GM's acts that have rolled dice; it keeps their labels apart

    def _outside_view(self, audience: str, mines: tuple[Hex, ...]) -> Knowledge:
        return Knowledge(self.scenario, Side(audience, "", "", (), mines), self.ships)

    def whole_view(self) -> Knowledge:
        """The referee's, in which every ship is its own. It does not follow the clock."""
        mines = tuple([mine for view in self.views.values() for mine in view.mines])
        view = self._outside_view(REFEREE, mines)
        view.turn = self.turn
        view.phase = self.phase
        return view

    def set_clock(self, turn: int, phase: int) -> None:
        self.turn = turn
        self.phase = phase
        self.clock = f"{turn}.{phase}"
        for view in self.watchers:
            view.turn = turn
            view.phase = phase

    def fighting(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.fighting()]

    def shield_struck(self, source: Ship, target: Ship) -> int:
        """T1, unless it has been read off the models."""
        contact = self.views[source.side].contacts.get(target.id)
        if contact is not None and contact.is_measured(source):
            return contact.measured[source.id][1]
        return target.shield_toward(source.q, source.r)

    def show(self, ship: Ship) -> None:
        """Let the other sides see what there is to see of a ship."""
        if ship.status == EXPECTED:
            return
        for view in self.watchers:
            if view.side.id != ship.side:
                view.observe(ship)

    def show_cloaked(self) -> None:
        """Call when tracking may have changed."""
        for ship in self.ships:
            if ship.cloaked:
                self.show(ship)
