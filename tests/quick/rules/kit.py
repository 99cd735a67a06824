"""A table for the quick game's rule tests: plain ships, scripted dice and a real battle.

Every crew rolls 2 dice + 2. A scripted roll is a tuple of faces with the Drama Die first, a
`Typed` total, or a number from 3 to 14: what those dice and that skill come to, before modifiers.
Whatever is not scripted fails. An action comes up all ones, for 3, and a free roll all twos, for 4.

`play` is one round. A keyword that names a ship is its plan, and any other is part of Blue's:

    table = duel()
    table.play(tactical=9, red={"helm": do("dodge", 4)})
    assert table.lost("red") == 10

A plan has a roll or a `do` for each console. It may also have `power`, `surrender`, the face that
picks who is `shaken`, and its `free` rolls by the stage in which they are made.
"""

from dataclasses import dataclass

import pytest

from fullspread.core.dice import Dice
from fullspread.core.events import GM_ALONE, REFEREE, SECRET
from fullspread.core.orders import IllegalOrder, OrderError
from fullspread.library.forms import fill
from fullspread.library.quick.scenarios import QuickScenarioForm
from fullspread.library.setups import new_battle, set_up

SKILL = 2
MAIN = ("command", "helm", "tactical", "engineering", "sensors")
FURTHER = ("communications", "medical", "security", "transporters")
POWERED = ("manoeuvring", "weapons", "shields", "sensors", "life_support")

# Where `play` may stop: as soon as some crew is asked for second thoughts.
ASKED = "asked"
REROLL = {"command": {"reroll": "action"}}


@dataclass(frozen=True)
class Typed:
    total: int


@dataclass(frozen=True)
class Deed:
    action: str
    roll: object
    option: str
    at: str
    reroll: object
    then: tuple


def do(action="", roll=None, option="", *, at="", reroll=None, then=()):
    """`then` answers each time that the crew is asked. A `reroll` alone is taken at once."""
    return Deed(action, roll, option, at, reroll, tuple(then or ([REROLL] if reroll else [])))


def _deed(given):
    return given if isinstance(given, Deed) else do(roll=given)


def hold(console="tactical", roll=None):
    """Command holds its reroll. `roll` is for the Coordinate that it becomes if unused."""
    return do("reroll", roll, console)


def spend(console, points, on="action"):
    return {console: {"spend": points, "on": on}}


def place(system):
    return {"engineering": {"system": system}}


def shot(damage, at=""):
    """Phasers that do 10 to 40 to a ship that does not dodge."""
    return do("phasers", 7 + (damage - 10) // 5, at=at)


def officer(station, dice=2, skill=SKILL, **skills):
    who = {"name": f"Officer {station}", "station": station}
    return {**who, "dice": dice, "skill": skill, "skills": skills}


def ship(id, *characters, **figures):
    """`blue` and `blue2` are on the side `blue`."""
    crew = {"dice": 2, "skill": SKILL, "characters": list(characters)}
    return {"id": id, "name": id.title(), **crew, **figures}


def refused(reason):
    """The table also checks that a refused order leaves its decision open."""
    return pytest.raises(IllegalOrder, match=reason)


def faces_for(roll):
    if isinstance(roll, tuple):
        return roll
    worth = roll - SKILL
    assert 1 <= worth <= 12, f"2 dice + {SKILL} cannot make {roll}"
    return (6, worth - 6) if worth > 6 else (1, worth)


class ScriptedDice(Dice):
    """The script is by ship, stage and purpose. `rolled` has every die of the round."""

    def __init__(self, table):
        self.table = table
        self.script = {}
        self.rolled = []
        self.used = set()

    def _given(self, ship, purpose):
        key = ship, self.table.stage.replace("leftover", "command"), purpose
        self.used.add(key)
        return self.script.get(key)

    def total(self, ship, purpose):
        given = self._given(ship, purpose)
        return given.total if isinstance(given, Typed) else None

    def roll(self, sides, ship, owner, purpose, index=0):
        if purpose == "narration":
            return 1
        self.rolled.append((self.table.stage, ship, owner, purpose, sides))
        given = self._given(ship, purpose)
        if given is None:
            return 2 if purpose == "free" and owner != SECRET else 1
        face = faces_for(given)[index]
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face


class Table:
    """`players` and `fights_on` name sides. Other keywords are settings."""

    def __init__(self, *ships, players=("blue",), fights_on=(), rules="house", **settings):
        sides = {}
        for given in ships:
            id = given["id"].rstrip("0123456789")
            side = {"id": id, "name": id.title(), "ships": []}
            side |= {"players": id in players, "fights_on": id in fights_on}
            sides.setdefault(id, side)["ships"].append(given)
        scenario = {"title": "Test", "game": "quick", "rules": rules, "settings": settings}
        form = fill(QuickScenarioForm, {**scenario, "sides": list(sides.values())}, "the test")
        self.battle = new_battle(set_up(form))
        self.ships = self.battle.knowledge(REFEREE).ships
        vars(self).update(self.ships)
        self.dice = ScriptedDice(self)
        self.plans, self.answers, self.asked, self.log = {}, {}, [], []
        self.playing = 0

    @property
    def stage(self):
        return self.battle.knowledge(REFEREE).stage

    @property
    def round(self):
        return self.battle.knowledge(REFEREE).round

    @property
    def outcome(self):
        return self.battle.outcome()

    # Playing.

    def play(self, until=None, **given):
        """To the round's end, or to just before a stage. `log` and `asked` start afresh."""
        assert self.outcome is None, f"the battle is over: {self.outcome.reason}"
        self.plans = {id: given.pop(id, {}) for id in self.ships}
        self.plans["blue"] = {**self.plans["blue"], **given}
        self.dice = ScriptedDice(self)
        self.answers, self.asked, self.log, self.playing = {}, [], [], self.round
        for id, plan in self.plans.items():
            assert set(plan) <= {*MAIN, *FURTHER, "power", "surrender", "shaken", "free"}
            for console in plan.keys() & {*MAIN, *FURTHER}:
                self._script(id, console, "action", _deed(plan[console]))
            for stage, roll in plan.get("free", {}).items():
                self._script(id, stage, "free", _deed(roll))
            if "shaken" in plan:
                self.dice.script[id, "damage", "shaken"] = (plan["shaken"],)
        return self.resume(until)

    def _script(self, id, stage, purpose, deed):
        for why, roll in ((purpose, deed.roll), ("reroll", deed.reroll)):
            if roll is not None:
                self.dice.script[id, stage, why] = roll
        self.answers.setdefault((id, stage), []).extend(deed.then)

    def resume(self, until=None):
        while self.outcome is None and self.round == self.playing:
            asking = self.battle.awaiting() and self.stage != "picking"
            if until == self.stage or (until == ASKED and asking):
                return self
            self.step()
        assert until is None, f"the round never came to {until}"
        unrolled = self.dice.script.keys() - self.dice.used
        assert not unrolled, f"scripted dice were never rolled: {unrolled}"
        assert not any(self.answers.values()), f"a crew was never asked: {self.answers}"
        return self

    def step(self):
        for decision in self.battle.awaiting():
            self._submit(decision)
        self.log += self.battle.advance(self.dice)

    def _submit(self, decision):
        order = self.battle.default(decision)
        if self.stage == "picking":
            order.fill(self._picks(decision.ship))
        else:
            assert len(self.asked) < 50, "the crews are asked again and again"
            stage = self.stage.replace("leftover", "command")
            self.asked.append((decision.ship, stage, {decision.station, *decision.others}))
            answers = self.answers.get((decision.ship, stage))
            order.fill(answers.pop(0) if answers else {})
        try:
            self.battle.submit(decision, order)
        except OrderError:
            assert decision in self.battle.awaiting(), "a refused order closed its decision"
            self.battle.withdraw()
            raise

    def _picks(self, id):
        plan = self.plans[id]
        parts = {"command": {"surrender": plan.get("surrender", False)}, "engineering": {}}
        parts["helm"] = {"action": "attack-run"}
        for console in plan.keys() & {*MAIN, *FURTHER}:
            if (deed := _deed(plan[console])).action:
                pick = {"action": deed.action, "option": deed.option, "target": deed.at}
                parts[console] = {**parts.get(console, {}), **pick}
        if "power" in plan:  # one point each, with the rest of the six in Reserve
            points = dict.fromkeys(POWERED, 1) | plan["power"]
            points.setdefault("reserve", 6 - sum(points.values()))
            parts["engineering"]["power"] = {k.replace("_", " "): n for k, n in points.items()}
        return parts

    def seat(self, *consoles, ship="blue"):
        self.battle.occupy({ship: dict.fromkeys(consoles, "someone")})
        return self

    # The GM.

    def act(self, kind, **fields):
        events = self.battle.act({"kind": kind, **fields}, self.dice, [REFEREE, GM_ALONE])
        self.log += events
        return events

    def set(self, id, **figures):
        """Dials go by their labels, as `fore_shield` for "fore shield"."""
        for name, value in figures.items():
            label = name.replace("_", " ")
            (dial,) = [dial for dial in self.battle.dials(id) if dial.label == label]
            value = dial.names.index(value) if isinstance(value, str) else int(value)
            self.act("set", ship=id, dial=dial.id, value=value)
        return self

    def allow(self, station, ship="blue", **terms):
        self.act("improvise", ship=ship, station=station, text="A wild idea.", **terms)
        return self

    # What came of it.

    def shields(self, id):
        return self.ships[id].shields["fore"], self.ships[id].shields["aft"]

    def lost(self, id):
        """All that its shields and hull lack."""
        it = self.ships[id]
        return sum(it.full.values()) + it.full_hull - sum(it.shields.values()) - it.hull

    def shaken(self, id):
        return [console for console, who in self.ships[id].officers.items() if who.shaken]

    def told(self, audience, *kinds):
        return [e for e in self.log if audience in e.audience and (not kinds or e.kind in kinds)]

    def throws(self, console, ship="blue"):
        """This round's rolls at a console, as the log has them. The action's comes first."""
        rolls = self.told(self.ships[ship].side, "roll")
        ours = [e for e in rolls if (e.facts["ship"], e.facts["console"]) == (ship, console)]
        return [event.throws[0] for event in ours]

    def total(self, console, ship="blue"):
        return self.throws(console, ship)[0].total

    def bonus(self, console, ship="blue"):
        """What was added to an unscripted roll."""
        return self.total(console, ship) - 1 - SKILL

    def result(self, action, ship="blue"):
        told = self.told(self.ships[ship].side, "result", "attack")
        (event,) = [e for e in told if (e.facts["ship"], e.facts["action"]) == (ship, action)]
        return event

    def actions(self, ship="blue"):
        told = self.told(self.ships[ship].side, "result", "attack")
        return [event.facts["action"] for event in told if event.facts["ship"] == ship]

    def succeeded(self, action, ship="blue"):
        return self.result(action, ship).facts["success"]

    def rollers(self, ship="blue", purpose="action"):
        """Who threw dice this round, in order: once for each stage in which they did."""
        dice = [die for die in self.dice.rolled if (die[1], die[3]) == (ship, purpose)]
        return [owner for _, _, owner, _, _ in dict.fromkeys(dice)]

    def offered(self, stage, ship="blue"):
        """The consoles that were asked for second thoughts, each time that any were."""
        return [who for id, when, who in self.asked if (id, when) == (ship, stage)]

    def costs(self, role="action", ship="blue"):
        """The amounts of courage now on offer."""
        return [cost for cost, _ in self.ships[ship].attempt(role).offers]

    def known(self, side="blue"):
        return self.battle.known(side, [side])


def duel(*characters, blue=None, red=None, **setup):
    """Blue is the players'. `characters` are its officers; `blue` and `red` are as for `ship`."""
    return Table(ship("blue", *characters, **(blue or {})), ship("red", **(red or {})), **setup)


def fleet(*ids, **setup):
    return Table(*map(ship, ids), **setup)
