"""One seat's panels, as its table stands now. Each game fills in its own share of them."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, ClassVar, Literal, cast

import orjson
from pydantic import Field

from fullspread.core.events import PUBLIC, REFEREE, Data
from fullspread.library.forms import Form
from fullspread.library.settings import SETTINGS
from fullspread.table import drafts, views
from fullspread.table.desk import GM, Seat
from fullspread.table.log import Line
from fullspread.web.rendering import render
from fullspread.web.rooms import Room

LOG_TAIL = 120  # lines sent at first


class Look(Form):
    """What a screen has in view. Panels out of view are not kept up to date."""

    do: Literal["look"]
    key: str = Field(default="", max_length=64)
    tab: str = Field(default="", max_length=20)
    wide: bool = False
    inspected: str = Field(default="", max_length=60)
    whole_log: bool = False


def liveries(setup: Data, viewpoint: str) -> dict[str, str]:
    """Each side's class in the style sheets."""
    outside = viewpoint in (REFEREE, PUBLIC)
    return {
        side["id"]: f"side-{n % 4}" if outside else "ours" if side["id"] == viewpoint else "theirs"
        for n, side in enumerate(setup["scenario"]["sides"])
    }


class Moment:
    """Seats that see the same share the work."""

    folder: ClassVar[str]  # of the game's templates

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
        self.held = table.seating.held(seat)
        self.inspected = look.inspected if look.inspected in table.seating.berths else ""
        self.outcome = table.battle.outcome()

    # What each game supplies.

    def scenery(self) -> Data:
        """The game's share of what templates are given."""
        raise NotImplementedError

    def game_panels(self) -> dict[str, str]:
        """`status` and `pieces`; then a viewscreen's `board`, or `orders` and any `ships`."""
        raise NotImplementedError

    def has_news(self) -> bool:
        """Whether the game has a card of its own to show."""
        return False

    # What they share.

    @property
    def context(self) -> Data:
        own = {"now": self, "seat": self.seat, "table": self.table, "outcome": self.outcome}
        return self.scenery() | own

    def shared[T](self, key: Any, work_out: Callable[[], T]) -> T:
        shown = self.room.shown
        if key not in shown:
            shown[key] = work_out()
        return cast(T, shown[key])

    def panels(self) -> dict[str, str]:
        table, seat, tab = self.table, self.seat, self.look.tab
        me = seat.id if seat.id in self.waiting.seats else ""
        awaited = self.waiting, self.outcome is not None, self.seating, self.room.trouble
        carded = seat.notes or (seat.id == GM and table.desk.proposals) or self.codes()
        found = self.game_panels()
        found["awaited"] = self.kept("table/awaited", (self.viewpoint, me), awaited)
        found["cards"] = self.render(f"{self.folder}/cards") if carded or self.has_news() else ""
        if tab == "crew" and seat.role != "viewscreen":
            name = "table/seating" if seat.id == GM else "table/crew"
            found["crew"] = self.kept(name, seat.id, (self.seating, self._arrangements()))
        if tab == "hand" and seat.id == GM:
            stamp = table.moment, self.inspected, self.hand and self.hand.decision.ship, self.held
            found["hand"] = self.kept(f"{self.folder}/hand", (), stamp)
        return found

    def shows_ships(self) -> bool:
        return self.look.wide or self.look.tab == "ships"

    def render(self, name: str, **more: Any) -> str:
        return render(f"{name}.html", self.context, **more)

    def kept(self, name: str, key: Hashable, stamp: object) -> str:
        """A test compares every kept panel with a fresh one, in case a stamp lacks something."""
        return self.room.kept.get((name, key), stamp, lambda: self.render(name))

    def order_panel(self, name: str) -> str:
        """The GM gives a ship's orders from what that ship's side knows."""
        hand = self.hand
        assert hand is not None
        view = self.table.battle.knowledge(hand.decision.side)
        stamp = hand.version(), hand.unready(), hand.awaited, self.seating
        return self.room.kept.get(self.seat.id, stamp, lambda: self.render(name, view=view))

    @cached_property
    def seating(self) -> bytes:
        """A stamp."""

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

    # What the templates ask for.

    @cached_property
    def waiting(self) -> views.Waiting:
        table, viewpoint = self.table, self.viewpoint
        return self.shared(("waiting", viewpoint), lambda: views.waiting(table, viewpoint))

    def of_draft(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """Markup that depends only on `key`, the draft and the seating."""
        assert self.hand is not None
        stamp = self.hand.version(), self.seating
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
        return self.render("table/earlier") + self.log(self.lines[-LOG_TAIL:])

    @cached_property
    def specialist(self) -> bool:
        """Whether it works stations, as opposed to whole ships."""
        return any(not self.table.seating.holds_whole(self.seat, ship) for ship in self.held)

    def settings(self) -> Data:
        return SETTINGS[self.table.setup["game"]].fields
