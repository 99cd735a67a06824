"""A mapless game of consoles, with a choice that follows a roll, needs nothing but the protocol."""

from dataclasses import replace

from fullspread.core.battle import Berth, Decision, Outcome
from fullspread.core.events import REFEREE, Event
from fullspread.core.orders import IllegalOrder, Order
from fullspread.library.games import GAMES
from fullspread.table import club, drafts
from fullspread.table.store import Store
from fullspread.web.sitting import message_reader
from tests.table.kit import play_on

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

    def berths(self):
        return [Berth(side, side, side, {"command": "", "tactical": ""}, []) for side in SIDES]

    def knowledge(self, side):
        return None

    def withdraw(self):
        self.data["given"] = {}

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


class Stolid:
    def decide(self, view, decision):
        return Actions()


def test_another_game_is_played_saved_resumed_and_rewound_by_the_same_table(tmp_path, monkeypatch):
    game = replace(
        GAMES["tactical"],
        new_battle=lambda setup: Consoles(),
        hire=lambda level, seed: Stolid(),
        usual_standing=lambda *_: "ask",
    )
    monkeypatch.setitem(GAMES, "consoles", game)
    sides = [{"id": side, "name": side, "captain": "officer"} for side in SIDES]
    setup = {"game": "consoles", "scenario": {"title": "Quick", "sides": sides}}
    store = Store(tmp_path)
    id = club.start(store, setup, {"crew": club.HOST}, "7").id

    def send(seat, **message):
        table = club.load(store, id)
        message_reader().validate_python(message).deliver(table, table.desk.seats[seat])
        play_on(table)
        return club.load(store, id)

    def finish():
        table = send("gm", do="hold", on=False)
        while table.battle.outcome() is None:
            ticket = table.ticket(drafts.hands(table, table.desk.seats["s2"])[0].decision.id)
            parts = {"command": {"courage": 1}}
            table = send("s2", do="order", decision=ticket, parts=parts, then="ready")
        return table

    first = finish()
    heard = first.log.heard_by(("crew",))
    assert {line.event["text"].split(":")[0] for line in heard} == {"crew"}
    assert send("gm", do="rewind", entry=heard[0].entry).battle.to_data() == Consoles().to_data()
    assert finish().battle.to_data() == first.battle.to_data()
