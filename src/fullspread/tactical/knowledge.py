"""What one side knows. Captains, screens and order checks read this and nothing else."""

from fullspread.core.events import REFEREE
from fullspread.core.goals import EXPECTED, Progress
from fullspread.core.hexes import Hex, bearing, distance
from fullspread.tactical.scenario import EDGES, Scenario, Side
from fullspread.tactical.ship import FIGHTING, ON_MAP, Ship


class Contact:
    """An enemy ship. While it is not `visible`, the position is where it was last seen."""

    def __init__(self, ship: Ship) -> None:
        self.id = ship.id
        self.name = ship.name
        self.side = ship.side
        self.design = ship.design
        self.worth = ship.start.worth
        self.status = ship.status
        self.visible = True
        self.cloaked = False
        self.q = ship.q
        self.r = ship.r
        self.facing = ship.facing
        self.movement = 0
        self.evading = False
        self.warping_out = False
        self.seen_turn = 1
        self.has_moved = False  # in this phase
        self.fired: list[int] = []  # the weapons seen to fire in this turn
        self.dealt = 0  # the damage in this side's hits on it, before its shields
        self.volleys: list[
            list[int]
        ] = []  # the same as [turn, phase, bearing from its bow, damage]
        self.answers: dict[str, list[int]] = {}  # T9's question -> [turn, phase, *figures]
        # With miniatures: own ship -> [range, the shield that it strikes], as typed in.
        self.measured: dict[str, list[int]] = {}

    def fighting(self) -> bool:
        return self.status == FIGHTING

    def on_map(self) -> bool:
        return self.visible and (self.fighting() or self.status in ON_MAP)

    def note_hit(self, turn: int, phase: int, ship: Ship, damage: int) -> None:
        self.dealt += damage
        aspect = bearing(ship.q - self.q, ship.r - self.r, self.facing)
        last = self.volleys[-1] if self.volleys else None
        if last is not None and last[0] == turn and last[1] == phase and last[2] == aspect:
            last[3] = last[3] + damage
        else:
            self.volleys.append([turn, phase, aspect, damage])

    def is_measured(self, ship: Ship) -> bool:
        return len(self.measured) > 0 and ship.id in self.measured

    def range_from(self, ship: Ship) -> int:
        if self.is_measured(ship):
            return self.measured[ship.id][0]
        return distance(self.q - ship.q, self.r - ship.r)


class Knowledge:
    def __init__(self, scenario: Scenario, side: Side, ships: list[Ship]) -> None:
        self.side = side
        self.rules = scenario.rules
        self.map = scenario.map
        self.miniatures = scenario.miniatures
        self.turn = 1
        self.phase = 0
        self.ships = {ship.id: ship for ship in ships if side.id in (ship.side, REFEREE)}
        self.contacts: dict[str, Contact] = {}
        self.others: list[Contact] = []  # the same, in order
        self.mines: list[Hex] = list(side.mines)
        self.progress = Progress(side.id, side.name, side.goals)
        self.muster(ships)

    def muster(self, ships: list[Ship]) -> None:
        """Learn which enemies there are. One that has yet to arrive is a secret."""
        there = [ship for ship in ships if ship.id not in self.ships and ship.status != EXPECTED]
        self.others = [self.contacts.get(ship.id) or Contact(ship) for ship in there]
        self.contacts = {contact.id: contact for contact in self.others}

    def goals(self) -> list[tuple[str, str]]:
        """Each of the side's, in words, and how it stands."""
        names = {ship.id: ship.name for ship in self.ships.values()}
        names |= {contact.id: contact.name for contact in self.others}
        edges = " or ".join([EDGES[edge] for edge in self.side.exits])
        way_out = f"by the {edges} edge" if edges else "by warping out"
        return [
            (goal.in_words(names, "turn", way_out), self.progress.standings[i])
            for i, goal in enumerate(self.side.goals)
        ]

    def foes(self) -> list[Contact]:
        """Enemies still in the fight, seen or not."""
        return [contact for contact in self.others if contact.fighting()]

    def any_cloaked(self) -> bool:
        return any(contact.cloaked and contact.fighting() for contact in self.others)

    def hidden_from(self, ship: Ship, contact: Contact) -> bool:
        """T10. Whoever has measured a range between models has seen that the line is clear."""
        blocked = self.map.blocks(ship.q, ship.r, contact.q, contact.r)
        return blocked and not contact.is_measured(ship)

    def nearest_foe(self, ship: Ship) -> Contact | None:
        """The nearest in sight, or failing that the nearest as last seen."""
        best: Contact | None = None
        least = 0
        for contact in self.others:
            if contact.fighting():
                gap = contact.range_from(ship) + (0 if contact.visible else 10_000)
                if best is None or gap < least:
                    best, least = contact, gap
        return best

    def observe(self, ship: Ship) -> None:
        """Take in what an enemy ship shows of itself."""
        contact = self.contacts[ship.id]
        contact.status = ship.status
        contact.cloaked = ship.cloaked
        contact.warping_out = ship.fighting() and ship.warping_out
        contact.visible = not ship.cloaked or any(
            ship.id in own.tracking for own in self.ships.values()
        )
        if contact.visible:
            contact.q = ship.q
            contact.r = ship.r
            contact.facing = ship.facing
            contact.movement = ship.movement
            contact.evading = ship.evading
            contact.seen_turn = self.turn
        else:
            contact.evading = False
