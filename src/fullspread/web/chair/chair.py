"""The tactical game's share of a seat's screen."""

from functools import cached_property
from typing import Any, Literal

from fullspread.core.dice import Roll
from fullspread.core.events import PUBLIC, REFEREE, Data
from fullspread.table import drafts
from fullspread.table.desk import GM, Seat
from fullspread.table.log import Line
from fullspread.table.messages import OnDecision
from fullspread.table.table import Table
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.ship import Ship
from fullspread.web.chair import rolls
from fullspread.web.chair.draft import Draft, Edit
from fullspread.web.chair.engineering import PowerDraft
from fullspread.web.chair.helm import MoveDraft
from fullspread.web.chair.posts import RescueDraft, SweepDraft
from fullspread.web.chair.weapons import FireDraft

_DRAFTS: dict[str, type[Draft[Any]]] = {
    "power": PowerDraft,
    "move": MoveDraft,
    "fire": FireDraft,
    "sensors": SweepDraft,
    "rescue": RescueDraft,
}


def _draft(hand: drafts.Drafting) -> Draft[Any]:
    return _DRAFTS.get(hand.decision.kind, Draft)(hand)


class Touch(OnDecision):
    """One touch of a control on an order's screen."""

    do: Literal["touch"]
    edit: Edit = Edit()

    def apply(self, table: Table, seat: Seat) -> None:
        hand = drafts.hand_in(table, seat, self.decision)
        draft = _draft(hand)
        before = table.assemble(hand.decision, draft.order.to_parts())
        if self.edit.verb:
            draft.edit(self.edit)
        hand.revise(before, draft.order, draft.notes)
        self.finish(hand)


def ship_in_focus(view: Knowledge, wanted: list[str]) -> Ship | None:
    ships = [view.ships[id] for id in wanted if id in view.ships] or list(view.ships.values())
    return next((ship for ship in ships if ship.on_map()), ships[0] if ships else None)


def scenery(setup: Data, view: Knowledge, ship: Ship | None, inspected: str) -> Data:
    """What the map and the ships panel need, with no order in hand."""
    sides = [side["id"] for side in setup["scenario"]["sides"]]
    outside = view.side.id in (REFEREE, PUBLIC)
    liveries = {
        side: f"side-{number % 4}" if outside else "ours" if side == view.side.id else "theirs"
        for number, side in enumerate(sides)
    }
    return {
        "scenario": setup["scenario"],
        "view": view,
        "ship": ship,
        "inspected": inspected,
        "liveries": liveries,
        "draft": None,
        "kind": "",
    }


class Chair:
    """Its map and ships panel depend only on its `outlook`, the battle and the drafts."""

    def __init__(
        self,
        table: Table,
        seat: Seat,
        hand: drafts.Drafting | None,
        lines: list[Line],
        inspected: str,
    ) -> None:
        self.table = table
        self.seat = seat
        self.lines = lines
        self.held = table.seating.held(seat)
        viewpoint = table.seating.viewpoint(seat)
        self.view: Knowledge = table.remember(viewpoint, lambda: table.battle.knowledge(viewpoint))
        self.draft = _draft(hand) if hand else None
        self.planning = isinstance(self.draft, PowerDraft)
        chosen = [inspected] if seat.id == GM and inspected in self.view.ships else list(self.held)
        ship = self.draft.ship if self.draft else ship_in_focus(self.view, chosen)
        if inspected not in table.seating.berths:
            inspected = ""
        self.outlook = viewpoint, ship and ship.id, inspected, hand and hand.decision.id
        self.context = scenery(table.setup, self.view, ship, inspected) | {
            "chair": self,
            "outcome": table.battle.outcome(),
        }
        if hand is not None:
            self.context |= {"draft": self.draft, "hand": hand, "kind": hand.decision.kind}

    @cached_property
    def specialist(self) -> bool:
        """Whether it works stations, as opposed to whole ships."""
        return any(not self.table.seating.holds_whole(self.seat, ship) for ship in self.held)

    def _recent(self, breaks: int) -> list[Data]:
        """The events since this many turns or phases began."""
        found: list[Data] = []
        for line in reversed(self.lines[-200:]):
            breaks -= line.event["kind"] in ("turn", "phase")
            if not breaks:
                break
            found.append(line.event)
        return found[::-1]

    @cached_property
    def scene(self) -> list[Data]:
        """A breach with people inside, for those whose ship it is, while it is still news."""
        if not (self.specialist or (self.seat.role == "viewscreen" and self.seat.side)):
            return []
        events = [e for e in self._recent(2) if e["rule"] == "H8" and e["kind"] in _DRAMA]
        starts = [
            i
            for i, event in enumerate(events[:-1])
            if (event["kind"], events[i + 1]["kind"]) == ("breach", "character")
            and (event["facts"]["ship"] in self.held or not self.held)
        ]
        return events[starts[0] :] if starts else []

    def own_throws(self) -> list[Data]:
        """The latest of the seat's own rolls."""
        berths = self.table.seating.berths
        owners = {
            (ship, owner)
            for ship, stations in self.held.items()
            for station in stations
            for owner in (station, berths[ship].stations[station])
        }
        for event in reversed(self._recent(5)):
            own = [t for t in event["throws"] if (t["ship"], t["owner"]) in owners]
            if own:
                return own
        return []

    def latest(self, *kinds: str, most: int = 1) -> list[Data]:
        return [line.event for line in self.lines[-200:] if line.event["kind"] in kinds][-most:]

    def describe(self, roll: Roll) -> tuple[str, str]:
        return rolls.describe(self.view.ships[roll.ship], roll)


_DRAMA = ("breach", "character")
