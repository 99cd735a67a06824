"""One live game: it moves the battle on as far as it can, and keeps the record."""

import logging
from collections.abc import Callable
from itertools import batched
from typing import Any, cast

from fullspread.captains.roster import whim_seed
from fullspread.core.battle import Captain, Decision
from fullspread.core.dice import Roll, RollsNeeded, TypedDice
from fullspread.core.events import BOOKKEEPING, REFEREE, Data, Event
from fullspread.core.orders import IllegalOrder, Order, OrderError, Parts, UnfinishedOrder
from fullspread.core.standing import PASS
from fullspread.library.games import GAMES
from fullspread.table import record
from fullspread.table.briefs import Brief
from fullspread.table.desk import Desk, Seat
from fullspread.table.log import Log
from fullspread.table.seating import Seating
from fullspread.table.store import Progress, Store

DEPUTY = "officer"  # the level that advises people, and fills the stations that they leave empty


_log = logging.getLogger(__name__)


class Table:
    """Nothing here waits. After a change, call `step` until it says no more, `think` about and
    `answer` what is `unattended`, and `save`.

    After a StorageError it is ahead of the disk: load it again.
    """

    def __init__(
        self, store: Store, id: str, header: Data, desk: Desk, entries: list[Data], revision: int
    ) -> None:
        self.store = store
        self.id = id
        self.header = header
        self.desk = desk
        self.revision = revision
        self.game = GAMES[header["setup"]["game"]]
        self.stored = len(entries)
        self.unstored: list[Data] = []
        self.unsaved = False  # whether it holds anything that a screen must not show yet
        self.needed: RollsNeeded | None = None
        self.moment = object()  # replaced whenever the battle changes
        self._memo: dict[Any, Any] = {}
        self._parties: dict[str, dict[str, Seat]] = {}
        self._dice: TypedDice | None = None
        self._moved = False  # since the last snapshot
        self.return_to(record.timeline(entries))

    def return_to(self, entries: list[tuple[int, Data]]) -> None:
        self.log = Log(entries)
        self.snapshot = record.snapshot_after(entries) if entries else {}
        self.rebuild(self.snapshot.get("amendments", []), self.snapshot.get("battle"))

    def rebuild(self, amendments: list[Data], state: Data | None) -> None:
        self.amendments = amendments
        self.setup = self.game.amended(self.header["setup"], amendments)
        self.battle = self.game.new_battle(self.setup)
        if state is not None:
            self.battle.restore(state)
        self.seating = Seating(self.desk, self.game, self.battle)
        self._battle_changed()

    def title(self) -> str:
        return str(self.setup["scenario"]["title"])

    def side_names(self) -> dict[str, str]:
        return {side["id"]: side["name"] for side in self.setup["scenario"]["sides"]}

    def remember[T](self, key: Any, work_out: Callable[[], T]) -> T:
        """Once, until the battle changes."""
        memo = self._memo
        if key not in memo:
            memo[key] = work_out()
        return cast(T, memo[key])

    def touch(self) -> None:
        """Call after any change to the desk."""
        self.unsaved = True
        self.needed = self._dice = None
        self._parties = {}
        if self.battle.occupy(self.desk.holders):
            self._moved = True
            self._battle_changed()
            self.drop_spoilt_worksheets()

    def _battle_changed(self) -> None:
        self.moment = object()
        self._memo = {}
        self._parties = {}

    # Decisions.

    def ticket(self, id: str) -> str:
        """A decision's or a roll's id as clients have it. A rewind voids it."""
        return f"{self.desk.rewinds}:{id}"

    def parties(self, decision: Decision) -> dict[str, Seat]:
        if decision.id not in self._parties:
            self._parties[decision.id] = self.seating.parties(decision)
        return self._parties[decision.id]

    def attended(self) -> list[Decision]:
        return [decision for decision in self.battle.awaiting() if self.parties(decision)]

    def unattended(self) -> list[Decision]:
        if self.desk.held:
            return []
        return [decision for decision in self.battle.awaiting() if not self.parties(decision)]

    def assemble(self, decision: Decision, parts: Parts) -> Order:
        order = self.battle.default(decision)
        order.fill(parts)
        return order

    def problem(self, decision: Decision, order: Order) -> str:
        """Why a draft cannot be given yet. It raises if the order is no good even as a draft."""
        try:
            self.battle.check(decision, order)
        except UnfinishedOrder as error:
            return str(error)
        return ""

    def level(self, decision: Decision) -> str:
        aboard = decision.ship in self.desk.holders
        return DEPUTY if aboard else self.desk.captains[decision.side]

    def _whim(self, decision: Decision) -> str:
        return f"{whim_seed(self.header['seed'])}/{decision.id}"

    def captain(self, decision: Decision) -> Captain:
        return self.game.hire(self.level(decision), self._whim(decision))

    def briefs(self, decisions: list[Decision], size: int) -> list[Brief]:
        """The decisions in order, `size` to a brief."""
        snapshot = self.battle.to_data()
        return [
            Brief(self.setup, snapshot, {d.id: self._whim(d) for d in some})
            for some in batched(decisions, size, strict=False)
        ]

    def think(self, decision: Decision) -> Order | None:
        """What the computer would do, unless it fails. This may run in another thread."""
        moment = self.moment
        try:
            order = self.captain(decision).decide(self.battle.knowledge(decision.side), decision)
        except Exception:
            if moment is self.moment:
                _log.exception("The computer failed at %s", decision.id)
            return None
        return order

    def legal(self, decision: Decision, order: Order | None) -> Order:
        """The computer's order, or the default in place of a bad one."""
        try:
            if order is not None:
                self.battle.check(decision, order)
                return order
        except OrderError:
            _log.exception("The computer's order for %s was refused", decision.id)
        return self.battle.default(decision)

    def advice(self, decision: Decision) -> Order:
        def parts() -> Parts:
            return self.legal(
                decision, None if decision.routine else self.think(decision)
            ).to_parts()

        return self.assemble(decision, self.remember(("advice", decision.id), parts))

    def give(self, decision: Decision, order: Order) -> None:
        self.battle.submit(decision, order)
        self._moved = True
        self.desk.worksheets.pop(decision.id, None)
        self.unstored.append({"type": "order", "decision": decision.id, "parts": order.to_parts()})

    def answer(self, moment: object, thoughts: list[tuple[Decision, Order | None]]) -> None:
        """Give the computer's orders, unless the battle has changed since that moment."""
        still_open = (
            {decision.id for decision in self.unattended()} if moment is self.moment else set()
        )
        for decision, order in thoughts:
            if decision.id in still_open:
                self.give(decision, self.legal(decision, order))

    # Moving on.

    def step(self) -> bool:
        """Do the next thing that needs nobody, and say whether there was one."""
        battle, desk = self.battle, self.desk
        if self.needed is not None:
            return False
        if desk.act is not None:
            act, desk.act = desk.act, None
            try:
                self.act(act, [REFEREE])
            except OrderError as error:
                self.tell([REFEREE], "ruling", f"A ruling lapsed while it awaited dice. {error}")
            return True
        if desk.held or battle.outcome() is not None:
            return False
        for decision in self.unattended():
            seat = self.seating.holder(decision.ship, decision.station)
            if decision.routine:
                battle.submit(decision, battle.default(decision))
                self._moved = True
            elif seat and self.seating.standing(seat, decision.topic, decision.ship) == PASS:
                self.give(decision, battle.default(decision))
        if battle.awaiting():
            return False
        try:
            events = battle.advance(self._ready_dice())
        except RollsNeeded as needed:
            self.needed = needed
            return False
        self._moved = self.unsaved = True
        self._battle_changed()
        if events:
            self.write("step", self.marked(events), faces=dict(desk.faces))
        desk.faces.clear()
        desk.worksheets.clear()
        return True

    def act(self, act: Data, by: list[str]) -> None:
        self._battle_changed()
        try:
            events = self.battle.act(act, self._ready_dice(), by)
        except RollsNeeded as needed:
            if self.desk.act is not None:
                raise IllegalOrder("The last ruling still waits for its dice.") from needed
            self.desk.act, self.needed = act, needed
            return
        self.write("act", self.marked(events), act=act)
        self.drop_spoilt_worksheets()

    def drop_spoilt_worksheets(self) -> None:
        kept = {}
        for decision in self.battle.awaiting():
            sheet = self.desk.worksheets.get(decision.id)
            try:
                if sheet is not None:
                    self.problem(decision, self.assemble(decision, sheet.parts))
                    kept[decision.id] = sheet
            except OrderError:
                continue
        self.desk.worksheets = kept

    # Dice.

    def _ready_dice(self) -> TypedDice:
        if self._dice is None:
            rollers = self.seating.rollers()
            typists = {who for who, seat in rollers.items() if seat.typed or who[1] == BOOKKEEPING}
            self._dice = TypedDice(self.header["seed"], typists)
            whole = self.seating.holds_whole
            self._dice.actors = {who for who, seat in rollers.items() if not whole(seat, who[0])}
        self._dice.faces = self.desk.faces
        return self._dice

    def rolls(self) -> list[tuple[Seat, Roll]]:
        """Those that the table waits for, each with the seat that is to make it."""
        if self.needed is None:
            return []
        rollers = self.seating.rollers()
        owned = self.needed.by_owner.items()
        return [(rollers[who], roll) for who, rolls in owned for roll in rolls]

    def rolls_of(self, seat: Seat) -> list[Roll]:
        return [roll for roller, roll in self.rolls() if roller is seat]

    def marked(self, events: list[Event]) -> list[Data]:
        """As data, with the dice that were typed in marked so."""
        typed = self._ready_dice().typed
        told = [event.to_data() for event in events]
        for throw in [throw for event in told for throw in event["throws"]]:
            whose = throw["ship"], throw["owner"], throw["sides"]
            faces = throw["faces"]
            throw["typed"] = bool(faces) and all((*whose, face) in typed for face in faces)
        return told

    # The record.

    def tell(self, audience: list[str], kind: str, text: str) -> None:
        self.write("note", [Event(kind, audience, text, "").to_data()])

    def write(self, type: str, events: list[Data], **more: Any) -> None:
        snapshot = {"amendments": self.amendments, "battle": self.battle.to_data()}
        changes = record.differences(self.snapshot, snapshot)
        self.snapshot, self._moved, self.unsaved = snapshot, False, True
        entry = {"type": type, "events": events, "changes": changes, **more}
        self.log.take_in(self.stored + len(self.unstored), entry)
        self.unstored.append(entry)

    def entries(self) -> list[Data]:
        return self.store.entries(self.id) + self.unstored

    def save(self, meanwhile: Callable[[], object] = object) -> None:
        """Everything is on disk when this returns. `meanwhile` runs while the disk works."""
        if self._moved or not self.snapshot:
            self.write("rest", [])
        outcome = self.battle.outcome()
        result = ""
        if outcome is not None:
            result = f"{self.side_names()[outcome.winner]} won" if outcome.winner else "Drawn"
        progress = Progress(self.revision, result, self.desk, self.stored, self.unstored)
        self.store.save(self.id, self.header, progress, meanwhile)
        self.revision += 1
        self.stored += len(self.unstored)
        self.unstored, self.unsaved = [], False
