"""What one open screen is shown, and what it has been sent already."""

from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.table import views
from fullspread.table.desk import GM, Seat
from fullspread.table.log import Line
from fullspread.web.fronts import front_of
from fullspread.web.moments import Look, Moment
from fullspread.web.rendering import page
from fullspread.web.rooms import Room


class Screen:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.front = front_of(room.table.setup)
        self.look = Look(do="look")
        self.sent: Data = {}
        self.log_of: object = None  # which log it holds
        self.lines_sent = 0

    def page(self, seat: Seat) -> HTMLResponse:
        table = self.room.table
        unseated = seat.role == "player" and not table.seating.held(seat)
        tab = "crew" if unseated or (seat.id == GM and not table.desk.begun) else "orders"
        now = self.front.moment(self.room, seat, Look(do="look", tab=tab, wide=True))
        template = "viewscreen" if seat.role == "viewscreen" else "screen"
        context: Data = now.context | {"panels": now.panels(), "tab": tab, "front": self.front}
        return page(f"table/{template}.html", **context)

    def drawn(self, seat: Seat) -> tuple[Moment, dict[str, str]]:
        look, now, panels = self.room.shown.get(self, (None, None, None))
        if look is not self.look:
            now = self.front.moment(self.room, seat, self.look)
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
            news["effects"] = self.front.effects([line.event for line in fresh])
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
