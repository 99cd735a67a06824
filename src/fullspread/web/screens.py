"""What one open screen is shown, and what it has been sent already."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

import orjson
from fastapi.responses import HTMLResponse
from pydantic import Field

from fullspread.core.events import Data
from fullspread.library.forms import Form
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import fleet
from fullspread.table import drafts, views
from fullspread.table.desk import GM, Seat
from fullspread.table.log import Line
from fullspread.web.chair import chart
from fullspread.web.chair.chair import Chair
from fullspread.web.rendering import page, render
from fullspread.web.rooms import Room

LOG_TAIL = 120  # lines sent at first

T = TypeVar("T")


class Look(Form):
    """What a screen has in view. Panels out of view are not kept up to date."""

    do: Literal["look"]
    key: str = Field(default="", max_length=64)
    tab: str = Field(default="", max_length=20)
    wide: bool = False
    inspected: str = Field(default="", max_length=60)
    whole_log: bool = False


class Moment:
    """One seat's panels, as the table stands now. Seats that see the same share the work."""

    def __init__(self, room: Room, seat: Seat, look: Look) -> None:
        self.room = room
        self.table = table = room.table
        self.seat = seat
        self.look = look
        self.viewpoint = table.seating.viewpoint(seat)
        self.audiences = table.seating.audiences(seat)
        self.lines = table.log.heard_by(self.audiences)
        self.rolls = table.rolls_of(seat)
        self.hand = next(iter(drafts.hands(table, seat)), None) if table.desk.begun else None
        self.chair = Chair(table, seat, self.hand, self.lines, look.inspected, room.kept)
        self.held = self.chair.held

    @property
    def context(self) -> Data:
        return self.chair.context() | {"now": self, "seat": self.seat, "table": self.table}

    def shared(self, key: Any, work_out: Callable[[], T]) -> T:
        shown = self.room.shown
        if key not in shown:
            shown[key] = work_out()
        return cast(T, shown[key])

    def panels(self) -> dict[str, str]:
        table, seat, chair, hand, tab = self.table, self.seat, self.chair, self.hand, self.look.tab
        over = table.battle.outcome() is not None
        draft = hand and (hand.version(), self._seating)
        me = seat.id if seat.id in self.waiting.seats else ""
        found = {
            "status": self._kept("chair/status", (), (chair.view.turn, chair.view.phase, over)),
            "awaited": self._kept(
                "table/awaited",
                (self.viewpoint, me),
                (self.waiting, over, self._seating, self.room.trouble),
            ),
            "cards": self._render("table/cards") if self._has_cards() else "",
            "pieces": self._kept(
                "chair/pieces", (chair.outlook, not hand), draft or chair.map_stamp()
            ),
        }
        if seat.role == "viewscreen":
            return found | {
                "board": self._kept("chair/board", seat.id, (table.moment, self._seating))
            }
        found["orders"] = self._orders()
        if self.look.wide or tab == "ships":
            key, stamp = (
                (chair.outlook, chair.planning),
                (chair.ships_stamp(), chair.planning and draft),
            )
            found["ships"] = self._kept("chair/ships", key, stamp)
        if tab == "crew":
            name = "table/seating" if seat.id == GM else "table/crew"
            found["crew"] = self._kept(name, seat.id, (self._seating, self._arrangements()))
        if tab == "hand" and seat.id == GM:
            found["hand"] = self._kept("table/hand", (), (table.moment, chair.outlook))
        return found

    def _render(self, name: str) -> str:
        return render(f"{name}.html", self.context)

    def _kept(self, name: str, key: Hashable, stamp: object) -> str:
        """A test compares every kept panel with a fresh one, in case a stamp lacks something."""
        return self.room.kept.get((name, key), stamp, lambda: self._render(name))

    @cached_property
    def _seating(self) -> bytes:
        def describe() -> bytes:
            desk = self.table.desk
            names = [(seat.id, seat.name) for seat in desk.seats.values()]
            terms = desk.begun, desk.held, desk.rewinds, desk.invitations, desk.proposals
            return orjson.dumps([names, desk.holders, terms])

        return self.shared("seating", describe)

    def _arrangements(self) -> object:
        """What the panel of seats shows, besides the seating."""
        seating, desk, seat = self.table.seating, self.table.desk, self.seat
        ship = next(iter(self.held), "")
        standing = [seating.standing(seat, topic, ship) for topic in seating.topics(seat)]
        seats = [(other.secret, other.typed, self.present(other)) for other in desk.seats.values()]
        return standing, seats, dict(desk.captains), desk.typed_bookkeeping, list(seating.berths)

    def _orders(self) -> str:
        table, hand, name = self.table, self.hand, self._console()
        if name.startswith("chair/orders"):
            assert hand is not None
            # The GM gives a ship's orders from what that ship's side knows.
            view = table.battle.knowledge(hand.decision.side)
            stamp = hand.version(), hand.is_ready(), hand.is_last(), hand.awaited, self._seating
            return self.room.kept.get(
                self.seat.id, stamp, lambda: render(f"{name}.html", self.context, view=view)
            )
        if name == "chair/idle" and table.needed is None:
            idle = self.seat.id == GM or self.chair.idle_stamp()
            return self._kept(name, self.seat.id, (idle, self._seating))
        return self._render(name)

    def _console(self) -> str:
        if self.table.battle.outcome() is not None:
            return "chair/result"
        if self.rolls:
            return "table/rolls"
        return f"chair/orders/{self.hand.decision.kind}" if self.hand else "chair/idle"

    def _has_cards(self) -> bool:
        proposed = self.seat.id == GM and self.table.desk.proposals
        return bool(self.seat.notes or proposed or self.chair.scene or self.codes())

    # What the templates ask for.

    @cached_property
    def waiting(self) -> views.Waiting:
        table, viewpoint = self.table, self.viewpoint
        return self.shared(("waiting", viewpoint), lambda: views.waiting(table, viewpoint))

    def of_draft(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """Markup that depends only on `key`, the draft and the seating."""
        assert self.hand is not None
        stamp = self.hand.version(), self._seating
        return self.room.kept.get((self.hand.decision.ship, *key), stamp, caller)

    def so_far(self) -> list[Data]:
        return views.told_so_far(self.table, self.seat)

    def present(self, seat: Seat) -> bool:
        return seat.id in self.room.screens.values()

    def link(self, route: str, secret: str) -> str:
        return f"{self.room.house.premises.address}/{route}/{views.token(self.table, secret)}/"

    def codes(self) -> dict[str, str]:
        """The invitations that a viewscreen shows large, while people are sitting down."""
        return {} if self.table.desk.begun else self.invitations()

    def invitations(self) -> dict[str, str]:
        """A public viewscreen shows none that could let a player in on a rival crew's secrets."""
        seat, desk = self.seat, self.table.desk
        public = not (seat.side or (desk.begun and self.table.seating.has_rivals()))
        return {
            side: self.link("join", secret)
            for side, secret in desk.invitations.items()
            if seat.role == "viewscreen" and (side == seat.side or public)
        }

    def log(self, lines: list[Line]) -> str:
        told = [(line.event, line.entry if self.seat.id == GM else None) for line in lines]
        key = self.viewpoint, *map(id, lines)
        return self.shared(key, lambda: render("table/lines.html", self.context, lines=told))

    def opening_log(self) -> str:
        if self.look.whole_log or len(self.lines) <= LOG_TAIL:
            return self.log(self.lines)
        return self._render("table/earlier") + self.log(self.lines[-LOG_TAIL:])

    fleet = staticmethod(fleet)
    settings = SETTINGS


class Screen:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.look = Look(do="look")
        self.sent: Data = {}
        self.log_of: object = None  # which log it holds
        self.lines_sent = 0

    def page(self, seat: Seat) -> HTMLResponse:
        table = self.room.table
        unseated = seat.role == "player" and not table.seating.held(seat)
        tab = "crew" if unseated or (seat.id == GM and not table.desk.begun) else "orders"
        now = Moment(self.room, seat, Look(do="look", tab=tab, wide=True))
        template = "viewscreen" if seat.role == "viewscreen" else "screen"
        return page(f"table/{template}.html", panels=now.panels(), tab=tab, **now.context)

    def drawn(self, seat: Seat) -> tuple[Moment, dict[str, str]]:
        look, now, panels = self.room.shown.get(self, (None, None, None))
        if look is not self.look:
            now = Moment(self.room, seat, self.look)
            panels = now.panels()
            self.room.shown[self] = self.look, now, panels
        return now, panels

    def panel_news(self, seat: Seat) -> Data:
        now, drawn = self.drawn(seat)
        panels = {name: html for name, html in drawn.items() if html != self.sent.get(name)}
        self.sent |= panels
        news: Data = {"panels": panels} if panels else {}
        fresh = self._fresh_from(now.lines, now.audiences, self.look.whole_log)
        if fresh is None:
            news["whole_log"] = now.opening_log()
        elif fresh:
            news["log"] = now.log(fresh)
            news["effects"] = chart.effects([line.event for line in fresh])
        return news

    def state_news(self, seat: Seat) -> Data:
        table = self.room.table
        audiences = table.seating.audiences(seat)
        since = self.lines_sent
        fresh = self._fresh_from(table.log.heard_by(audiences), audiences, True)
        state = views.state(table, seat, 0 if fresh is None else since)
        same = fresh == [] and state == self.sent
        self.sent = state | {"log": []}
        return {} if same else {"state": state}

    def _fresh_from(self, lines: list[Line], *terms: object) -> list[Line] | None:
        """The lines that it lacks, or None if the log that it holds no longer stands."""
        log_of = self.room.table.desk.rewinds, *terms
        fresh = lines[self.lines_sent :] if log_of == self.log_of else None
        self.log_of, self.lines_sent = log_of, len(lines)
        return fresh
