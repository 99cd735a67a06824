"""A battle as it stood at each of its steps, from the record alone."""

from fullspread.core.battle import Battle
from fullspread.core.events import GM_ALONE, REFEREE, Data
from fullspread.table import record
from fullspread.table.desk import GM, Seat
from fullspread.table.table import Table


class Replay:
    """Every side's secrets are in it, unless the game hides the GM's hand: then a seat sees only
    what its side saw. The GM's notes and hidden changes are in the GM's alone."""

    def __init__(self, table: Table, entries: list[Data], seat: Seat) -> None:
        self.game = table.game
        self.setup = table.header["setup"]
        self.timeline = record.timeline(entries)
        self.viewpoint = table.seating.viewpoint(seat) if self.game.hidden_hand else REFEREE
        ears = {REFEREE, GM_ALONE} if seat.id == GM else {self.viewpoint}
        self.steps: list[tuple[int, list[Data]]] = [(0, [])]  # a place in the timeline, and events
        for place, (_, entry) in enumerate(self.timeline):
            events = [e for e in entry.get("events", ()) if not ears.isdisjoint(e["audience"])]
            if events:
                self.steps.append((place, events))

    def events(self, first: int = 0, last: int | None = None) -> list[Data]:
        steps = self.steps[first : None if last is None else last + 1]
        return [event for _, events in steps for event in events]

    def turns(self) -> list[list[Data]]:
        found: list[list[Data]] = [[]]
        for event in self.events():
            if event["kind"] == "turn" and event["facts"]["turn"] > 1:
                found.append([])
            found[-1].append(event)
        return found

    def after(self, step: int) -> tuple[Data, Battle]:
        """The set-up and the battle. The battle is for looking at, not for playing on."""
        snapshot = record.snapshot_after(self.timeline[: self.steps[step][0] + 1])
        setup = self.game.amended(self.setup, snapshot["amendments"])
        battle = self.game.new_battle(setup)
        battle.restore(snapshot["battle"])
        return setup, battle
