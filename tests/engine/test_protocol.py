"""A mapless game of consoles, with a choice that follows a roll, needs nothing but the protocol."""

from fullspread.core.battle import Decision, Outcome
from fullspread.core.events import REFEREE, Event
from fullspread.core.orders import IllegalOrder, Order
from fullspread.table import record
from fullspread.table.store import Store
from fullspread.table.table import PERSON, Table

SIDES = ["crew", "foe"]


class Actions(Order):
    def __init__(self):
        self.attack = "phasers"
        self.courage = 0

    def layout(self):
        return {"tactical": {"attack": str}, "command": {"courage": int}}


class Consoles:
    """Both ships pick at once and roll; each may then add courage; damage lands together."""

    def __init__(self):
        self.restore({"round": 1, "hull": dict.fromkeys(SIDES, 9), "rolls": {}, "given": {}})

    def sides(self):
        return SIDES

    def awaiting(self):
        kind = "courage" if self.data["rolls"] else "actions"
        waiting = [] if self.outcome() else [s for s in SIDES if s not in self.data["given"]]
        id = f"{self.data['round']}.{kind}"
        return [Decision(f"{id}.{s}", kind, s, s, "command", False) for s in waiting]

    def default(self, decision):
        return Actions()

    def check(self, decision, order):
        if order.courage > 1:
            raise IllegalOrder("One point of courage at a time.")

    def submit(self, decision, order):
        self.check(decision, order)
        self.data["given"][decision.side] = order.courage

    def advance(self, dice):
        data = self.data
        dice.begin(data["round"], 0, "roll")
        given, data["given"] = data["given"], {}
        if not data["rolls"]:
            data["rolls"] = {side: dice.roll(6, side, "tactical", "attack") for side in SIDES}
            return [Event("roll", [s, REFEREE], f"{s}: {data['rolls'][s]}", "Q1") for s in SIDES]
        for side, other in (SIDES, SIDES[::-1]):
            data["hull"][other] -= data["rolls"][side] + given[side]
        data |= {"rolls": {}, "round": data["round"] + 1}
        return []

    def outcome(self):
        hull = self.data["hull"]
        if min(hull.values()) > 0:
            return None
        return Outcome(max(hull, key=hull.get), self.data["round"] - 1, "Disabled.")

    def to_data(self):
        return {key: dict(v) if isinstance(v, dict) else v for key, v in self.data.items()}

    def restore(self, data):
        self.data = data
        self.data = self.to_data()


def test_another_game_is_played_saved_resumed_and_replayed_by_the_same_table(tmp_path):
    store = Store(tmp_path)
    header = record.header({"scenario": {"title": "Quick"}}, "7", dict.fromkeys(SIDES, PERSON))
    table = Table(store, "quick", header, Consoles(), {"drafts": {}, "standing": {}})
    table.begin()
    while table.battle.outcome() is None:
        decision = table.battle.awaiting()[0]
        parts = {"command": {"courage": int(decision.side == "crew")}}
        table.submit(decision.side, decision.id, parts, decision.id)
        _, desk, entries = store.load("quick")
        table = Table(store, "quick", header, Consoles(), desk)
        table.resume(entries)

    again = Consoles()
    record.replay(again, "7", entries)
    assert again.to_data() == table.battle.to_data()
    assert {event["text"].split(":")[0] for event in table.logs["crew"]} == {"crew"}
