"""A table with no server round it."""

from fullspread.library.setups import prepare
from fullspread.table import club, drafts, views
from fullspread.table.desk import GM, Seat
from fullspread.web.sitting import message_reader

FIVE = {
    "Ann": ["command"],
    "Bo": ["helm"],
    "Cy": ["tactical"],
    "Di": ["engineering"],
    "Ed": ["navigation", "sensors"],
}


def play_on(table):
    """What a room does, without its threads and timers."""
    while True:
        while table.step():
            pass
        decisions = table.unattended()
        if not decisions:
            return table.save()
        table.answer(table.moment, [(decision, table.think(decision)) for decision in decisions])


class Evening:
    """People go by their names, and the GM by "gm". By default, Blue's first ship has a crew."""

    def __init__(self, store, crew=FIVE, battle=("bridge-crew",), sides=None, seed="3", **settings):
        self.store = store
        setup = prepare(list(battle), None, settings)
        self.table = club.start(store, setup, sides or {"blue": club.PLAYERS}, seed)
        self.ids = {"gm": GM}
        self.ship = next(iter(self.table.seating.berths))
        for name, stations in crew.items():
            self.join(name, *stations)
        self.send("gm", "hold", on=False)

    def join(self, name, *stations, ship=None):
        seating = self.table.seating
        berth = seating.berths[ship or self.ship]
        self.ids[name] = seating.add(Seat("", "player", name, berth.side)).id
        for station in stations:
            self.send(name, "assign", ship=berth.id, station=station, to=self.ids[name])

    def seat(self, who):
        return self.table.desk.seats[self.ids.get(who, who)]

    def send(self, who, do, **fields):
        try:
            message_reader().validate_python({"do": do, **fields}).deliver(
                self.table, self.seat(who)
            )
        finally:
            play_on(self.table)

    def state(self, who):
        return views.state(self.table, self.seat(who))

    def decision(self, who):
        return self.state(who)["decisions"][0]

    def order(self, who, then="ready", **parts):
        self.send(who, "order", decision=self.decision(who)["id"], parts=parts, then=then)

    def touch(self, who, then="save", **edit):
        self.send(who, "touch", decision=self.decision(who)["id"], edit=edit, then=then)

    def act(self, who, kind, **fields):
        self.send(who, "act", act={"kind": kind, **fields})

    def set(self, ship, dial, value, announce=False):
        self.act("gm", "set", ship=ship, dial=dial, value=value, announce=announce)

    def awaited(self):
        seats = self.table.desk.seats
        return {seats[id].name for id in views.waiting(self.table, "*").seats}

    def log(self, who):
        return " ".join(event["text"] for event in self.state(who)["log"])

    def kinds(self):
        return {decision.kind for decision in self.table.attended()}

    def carry_on(self):
        """Someone who is awaited accepts what is offered."""
        for id, seat in self.table.desk.seats.items():
            if any(roller is seat for roller, _ in self.table.rolls()):
                return self.send(id, "roll")
            if any(not hand.is_ready() for hand in drafts.hands(self.table, seat)):
                return self.order(id)
        raise AssertionError("nobody is awaited")

    def until(self, kind):
        while kind not in self.kinds():
            self.carry_on()

    def finish(self):
        while self.table.battle.outcome() is None:
            self.carry_on()

    def reopen(self):
        self.table = club.load(self.store, self.table.id)
        play_on(self.table)

    @property
    def ships(self):
        return self.table.battle.state.by_id
