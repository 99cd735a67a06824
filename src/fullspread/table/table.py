"""One live game: it takes people's orders, plays the computer's, and keeps the record."""

import logging
import threading

from fullspread.captains.roster import hire, whim_seed
from fullspread.core.battle import Battle, Decision
from fullspread.core.dice import KeyedDice
from fullspread.core.events import Data
from fullspread.core.orders import IllegalOrder, Order, Parts
from fullspread.table import record
from fullspread.table.store import Store

PERSON = "person"

# Standing orders: how a person's decisions on a topic are answered.
ALWAYS = "always"  # ask, even with no real choice
ASK = "ask"
DELEGATE = "delegate"  # to the computer's officer
PASS = "pass"  # take the default

_log = logging.getLogger(__name__)


class Table:
    """Hold `lock` while using it. After a StorageError it is ahead of the disk: load it again.

    The desk is what people have yet to commit, or may change at will: drafts by decision id,
    and standing orders by side and topic.
    """

    def __init__(self, store: Store, id: str, header: Data, battle: Battle, desk: Data) -> None:
        self.store = store
        self.id = id
        self.header = header
        self.battle = battle
        self.desk = desk
        self.lock = threading.Lock()
        self.dice = KeyedDice(header["seed"])
        self.seats: dict[str, str] = header["seats"]
        self.logs: dict[str, list[Data]] = {side: [] for side in battle.sides()}
        self.keys: set[str] = set()
        self.length = 0
        self.memo: Data = {}  # what screens have worked out since the battle last changed

    def begin(self) -> None:
        self._play_on([])

    def resume(self, entries: list[Data]) -> None:
        self._take_in(entries)
        self.battle.restore(entries[-1]["state"])

    def awaiting(self, side: str) -> list[Decision]:
        return [decision for decision in self.battle.awaiting() if decision.side == side]

    def decision(self, side: str, id: str) -> Decision:
        for decision in self.awaiting(side):
            if decision.id == id:
                return decision
        raise IllegalOrder("That decision is no longer awaited.")

    def assemble(self, decision: Decision, parts: Parts) -> Order:
        order = self.battle.default(decision)
        order.fill(parts)
        return order

    def save_draft(self, decision: Decision, draft: Data) -> None:
        self.desk["drafts"][decision.id] = draft
        self._save([])

    def submit(self, side: str, id: str, parts: Parts, key: str) -> None:
        """The order is on disk when this returns. Sent again with its key, it does nothing."""
        if key in self.keys:
            return
        decision = self.decision(side, id)
        order = self.assemble(decision, parts)
        self.battle.submit(decision, order)
        self._play_on([record.order_entry(decision, order, key)])

    def standing(self, side: str, topic: str) -> str:
        return str(self.desk["standing"].get(side, {}).get(topic, ASK))

    def set_standing(self, side: str, topic: str, answer: str) -> None:
        """It applies from the next decision on: one that is already on a screen stays there."""
        self.desk["standing"].setdefault(side, {})[topic] = answer
        self._save([])

    def advice(self, decision: Decision, level: str = "officer") -> Order:
        """What a computer captain would do, or the default if it fails."""
        if decision.routine:
            return self.battle.default(decision)
        try:
            captain = hire(level, f"{whim_seed(self.header['seed'])}/{decision.id}")
            order = captain.decide(self.battle.knowledge(decision.side), decision)
            self.battle.check(decision, order)
        except Exception:
            _log.exception("The %s captain failed at %s", level, decision.id)
            return self.battle.default(decision)
        return order

    def _unattended(self, decision: Decision) -> Order | None:
        """The order for a decision that no person need see."""
        seat = self.seats[decision.side]
        if seat != PERSON:
            return self.advice(decision, seat)
        standing = self.standing(decision.side, decision.topic)
        if standing == ALWAYS or (standing == ASK and not decision.routine):
            return None
        return self.battle.default(decision) if standing == PASS else self.advice(decision)

    def _play_on(self, entries: list[Data]) -> None:
        battle = self.battle
        self.memo = {}
        while battle.outcome() is None:
            for decision in battle.awaiting():
                order = self._unattended(decision)
                if order is not None:
                    battle.submit(decision, order)
                    if not decision.routine:
                        entries.append(record.order_entry(decision, order))
            if battle.awaiting():
                break
            events = battle.advance(self.dice)
            if events:
                entries.append(record.events_entry(events))
        still_open = {decision.id for decision in battle.awaiting()}
        self.desk["drafts"] = {k: v for k, v in self.desk["drafts"].items() if k in still_open}
        self._save([*entries, record.snapshot_entry(battle)])

    def _save(self, entries: list[Data]) -> None:
        outcome = self.battle.outcome()
        progress = ""
        if outcome is not None:
            won = outcome.winner is not None and self.seats[outcome.winner] == PERSON
            progress = "Drawn" if outcome.winner is None else "Won" if won else "Lost"
        self.store.save(self.id, self.header, progress, self.desk, self.length, entries)
        self._take_in(entries)

    def _take_in(self, entries: list[Data]) -> None:
        self.length += len(entries)
        for entry in entries:
            if entry.get("key"):
                self.keys.add(entry["key"])
            for event in entry.get("events", []):
                for side in self.logs.keys() & event["audience"]:
                    self.logs[side].append(event)
