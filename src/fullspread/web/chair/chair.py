"""The tactical game's share of a seat's screen."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from fullspread.core.dice import Roll
from fullspread.core.events import Data
from fullspread.library.ships import fleet
from fullspread.table import views
from fullspread.table.desk import GM, Seat
from fullspread.tactical.crew import HELM
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.ship import Ship
from fullspread.web.chair import chart, rolls
from fullspread.web.chair.touch import draft_of
from fullspread.web.moments import Look, Moment, liveries
from fullspread.web.rooms import Room


def ship_in_focus(view: Knowledge, wanted: list[str]) -> Ship | None:
    ships = [view.ships[id] for id in wanted if id in view.ships] or list(view.ships.values())
    return next((ship for ship in ships if ship.on_map()), ships[0] if ships else None)


def scenery(setup: Data, view: Knowledge, ship: Ship | None, inspected: str) -> Data:
    """What the map and the ships panel need, with no order in hand."""
    return {
        "scenario": setup["scenario"],
        "view": view,
        "ship": ship,
        "inspected": inspected,
        "liveries": liveries(setup, view.side.id),
        "draft": None,
        "kind": "",
        "drawn": lambda macro, *given: macro(*given),
    }


def scenery_alone(setup: Data, view: Knowledge, inspected: str) -> Data:
    return scenery(setup, view, ship_in_focus(view, [inspected]), "")


# What a ship's diagram and its idle stations do not show.
_UNSHOWN = {"q", "r", "facing", "left_hex", "gone_ahead", "evading", "held_last_turn"}
_UNSHOWN |= {"exposed", "ever_exposed", "incoming", "dodge_turn", "last_struck", "sections_hit"}
_UNSHOWN |= {"lost_superstructure", "bridge_hit", "hard_turned"}


class Chair(Moment):
    """Its map and ships panel depend only on its `outlook`, the battle and the draft."""

    folder = "chair"
    fleet = staticmethod(fleet)

    def __init__(self, room: Room, seat: Seat, look: Look) -> None:
        super().__init__(room, seat, look)
        table, hand, viewpoint, inspected = self.table, self.hand, self.viewpoint, self.inspected
        self.view: Knowledge = table.remember(viewpoint, lambda: table.battle.knowledge(viewpoint))
        chosen = [inspected] if seat.id == GM and inspected in self.view.ships else list(self.held)
        self.ship = ship_in_focus(self.view, [hand.decision.ship] if hand else chosen)
        self.outlook = viewpoint, self.ship and self.ship.id, inspected

    @cached_property
    def _scenery(self) -> Data:
        hand = self.hand
        found = scenery(self.table.setup, self.view, self.ship, self.inspected)
        if hand is not None:
            found |= {"draft": draft_of(hand), "hand": hand, "kind": hand.decision.kind}
        return found

    def scenery(self) -> Data:
        return self._scenery | {"drawn": self._drawn}

    def game_panels(self) -> dict[str, str]:
        view, hand = self.view, self.hand
        draft = hand and (hand.version(), self.seating)
        clock = view.turn, view.phase, bool(self.outcome)
        hull = self.ship and (self.ship.name, self.ship.superstructure)
        found = {
            "status": self.kept("chair/status", self.outlook[:2], (clock, hull)),
            "pieces": self.kept(
                "chair/pieces", (self.outlook, not hand), draft or self._map_stamp()
            ),
        }
        if self.seat.role == "viewscreen":
            stamp = self.table.moment, self.seating
            return found | {"board": self.kept("chair/board", self.seat.id, stamp)}
        found["orders"] = self._orders()
        if self.shows_ships():
            planning = hand is not None and hand.decision.kind == "power"
            stamps = self._ships_stamp(), planning and draft
            found["ships"] = self.kept("chair/ships", (self.outlook, planning), stamps)
        return found

    def _orders(self) -> str:
        if self.outcome or self.rolls:
            return self.render("chair/result" if self.outcome else "chair/rolls")
        if self.hand:
            return self.order_panel(f"chair/orders/{self.hand.decision.kind}")
        if self.table.needed is not None:
            return self.render("chair/idle")
        idle = self.seat.id == GM or self._idle_stamp()
        return self.kept("chair/idle", self.seat.id, (idle, self.seating))

    def has_news(self) -> bool:
        return bool(self.scene)

    def _condition(self, ship: Ship) -> object:
        """The same object for as long as only the unshown changes."""

        def look() -> object:
            state = self.table.snapshot["battle"]["ships"][ship.id]
            stamp = ship, [value for name, value in state.items() if name not in _UNSHOWN]
            return self.room.kept.get(("condition", ship.id), stamp, object)

        return self.table.remember(("condition", ship.id), look)

    def _drawn(self, macro: Callable[..., str], ship: Ship, *more: Any) -> str:
        key = macro, ship.id, *more
        return self.room.kept.get(key, self._condition(ship), lambda: macro(ship, *more))

    def _map_stamp(self) -> object:
        """What the map depends on, with no order in hand."""

        def look() -> object:
            view = self.view
            marks = list(view.mines), [(id(goal), at) for goal, at in chart.marked_goals(view)]
            return self.table.battle, chart.tokens(view, self.ship, None, self.inspected), marks

        return self.table.remember(("map", self.outlook), look)

    def _ships_stamp(self) -> object:
        """What the ships panel depends on, with no allocation in hand. The GM's has no ranges."""
        if self.view.contacts:
            return self.table.moment
        return [self._condition(ship) for ship in self.view.ships.values()]

    def _idle_stamp(self) -> object:
        """What the panel of a player who is not awaited depends on, besides the seating."""
        assert self.ship is not None
        phase = (
            self.view.phase if HELM in self.held.get(self.ship.id, ()) else bool(self.view.phase)
        )
        return self._condition(self.ship), self.view.turn, phase, self.own_throws

    def _recent(self, breaks: int) -> Iterator[Data]:
        """The events since this many turns or phases began, latest first."""
        for line in islice(reversed(self.lines), 200):
            breaks -= line.event["kind"] in ("turn", "phase")
            if not breaks:
                return
            yield line.event

    def _any_breach(self) -> bool:
        return any(ship["breached"] for ship in self.table.snapshot["battle"]["ships"].values())

    @cached_property
    def scene(self) -> list[Data]:
        """A breach with people inside, for those whose ship it is, while it is still news."""
        table = self.table
        if table.needed is None and not table.remember("breached", self._any_breach):
            return []
        so_far = views.told_so_far(table, self.seat)
        told = [*reversed(list(self._recent(2))), *so_far]
        events = [e for e in told if e["rule"] == "H8" and e["kind"] in ("breach", "character")]
        kinds = [event["kind"] for event in events]
        if so_far and so_far[-1]["kind"] == "breach":
            kinds.append("character")  # whose dice are awaited
        starts = [
            i
            for i, event in enumerate(events)
            if kinds[i : i + 2] == ["breach", "character"]
            and (event["facts"]["ship"] in self.held or not self.held)
        ]
        onlooker = self.seat.role == "viewscreen"
        return events[starts[0] :] if starts and (onlooker or self.specialist) else []

    @cached_property
    def own_throws(self) -> list[Data]:
        """The latest of the seat's own rolls."""
        berths = self.table.seating.berths
        owners = {
            (ship, owner)
            for ship, stations in self.held.items()
            for station in stations
            for owner in (station, berths[ship].stations[station])
        }
        for event in self._recent(5):
            throws = event["throws"]
            if throws and (own := [t for t in throws if (t["ship"], t["owner"]) in owners]):
                return own
        return []

    def order_of_movement(self) -> str:
        told = (line.event for line in reversed(self.lines))
        return next((event["text"] for event in told if event["kind"] == "advantage"), "")

    def describe(self, roll: Roll) -> tuple[str, str]:
        return rolls.describe(self.view.ships[roll.ship], roll)
