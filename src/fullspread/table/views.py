"""What a seat is told of its table, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from fullspread.core.events import BOOKKEEPING, REFEREE, Data
from fullspread.table import drafts
from fullspread.table.desk import GM, Seat
from fullspread.table.table import Table


@dataclass
class Waiting:
    """Of its own side a viewpoint learns who is awaited, and of any other only that it is."""

    seats: dict[str, list[str]] = field(default_factory=dict)  # each with its stations, or "dice"
    sides: list[str] = field(default_factory=list)
    gm: bool = False  # for the GM's dice, or for the word to play on


def waiting(table: Table, viewpoint: str) -> Waiting:
    found = Waiting(gm=table.desk.held and table.battle.outcome() is None)
    awaited = [
        (decision.side, table.parties(decision)[station], station)
        for decision in table.attended()
        for station in drafts.unready(table, decision)
    ]
    for seat, roll in table.rolls():
        if roll.owner == BOOKKEEPING and viewpoint != REFEREE:
            found.gm = True
        else:
            awaited.append((table.seating.berths[roll.ship].side, seat, "dice"))
    for side, seat, what in awaited:
        if viewpoint in (side, REFEREE) and what not in found.seats.get(seat.id, []):
            found.seats.setdefault(seat.id, []).append(what)
    others = {side for side, _, _ in awaited if viewpoint not in (side, REFEREE)}
    found.sides = [side for side in table.battle.sides() if side in others]
    return found


def told_so_far(table: Table, seat: Seat) -> list[Data]:
    """What has already happened in a step that waits for dice."""
    ears = set(table.seating.audiences(seat))
    events = table.needed.so_far if table.needed else []
    return table.marked([event for event in events if not ears.isdisjoint(event.audience)])


def _as_heard(event: Data) -> Data:
    """Who else heard it is a secret."""
    return {key: event[key] for key in ("kind", "text", "rule", "throws", "facts")}


def _seat(table: Table, seat: Seat) -> Data:
    about: Data = {"id": seat.id, "role": seat.role, "name": seat.name, "side": seat.side}
    return about | {"typed": seat.typed, "stations": table.seating.held(seat)}


def _decision(table: Table, hand: drafts.Drafting) -> Data:
    decision, order = hand.decision, hand.order()
    return {
        "id": table.ticket(decision.id),
        "kind": decision.kind,
        "ship": decision.ship,
        "yours": not hand.is_ready(),
        "unready": hand.unready(),
        "draft": order.to_parts(),
        "editable": [station for station in order.layout() if hand.may_edit(station)],
        "problem": table.problem(decision, order),
    }


def may_look_up(table: Table, seat: Seat, classes: Iterable[str]) -> set[str]:
    """Which of the host's own classes a seat may read: those that it sails in or has met."""
    if seat.id == GM:
        return set(classes)
    if table.setup["game"] != "tactical":
        return set()
    known = table.battle.known(table.seating.viewpoint(seat), [])
    met = {*known["ships"], *known["contacts"]}
    present = {ship["class"] for ship in table.battle.summary() if ship["id"] in met}
    return {id for id in classes if id in present}


def state(table: Table, seat: Seat, since: int = 0) -> Data:
    seating, desk, outcome = table.seating, table.desk, table.battle.outcome()
    viewpoint, audiences = seating.viewpoint(seat), seating.audiences(seat)
    lines = table.log.heard_by(audiences)
    is_gm = seat.id == GM
    shown: Data = {
        "title": table.title(),
        "seat": _seat(table, seat) | {"notes": seat.notes},
        "seats": [
            _seat(table, s) for s in (desk.seats.values() if is_gm else seating.players(seat.side))
        ],
        "rewinds": desk.rewinds,
        "waiting": waiting(table, viewpoint),
        "decisions": [_decision(table, hand) for hand in drafts.hands(table, seat)],
        "rolls": [
            {"id": table.ticket(roll.key)}
            | {name: getattr(roll, name) for name in ("sides", "ship", "owner", "purpose", "index")}
            | {"takes_total": bool(roll.pool)}
            for roll in table.rolls_of(seat)
        ],
        "so_far": [_as_heard(event) for event in told_so_far(table, seat)],
        "knowledge": table.battle.known(viewpoint, list(audiences)),
        "outcome": outcome
        and {"winner": outcome.winner, "reason": outcome.reason, "grade": outcome.grade},
        "log_length": len(lines),
        "log": [
            _as_heard(line.event) | ({"entry": line.entry} if is_gm else {})
            for line in lines[since:]
        ],
    }
    if is_gm:
        shown["tokens"] = {s.id: token(table, s.secret) for s in desk.seats.values() if s.secret}
        shown["invitations"] = {side: token(table, s) for side, s in desk.invitations.items()}
        shown["proposals"] = list(desk.proposals.values())
    return shown


def token(table: Table, secret: str) -> str:
    return f"{table.id}.{secret}"
