"""Two battles that differ only in Red's secrets send Blue, and the public, the same bytes.

Both sides have people, so that even which steps Red is asked about must give nothing away.
Blue moves, fires and sends bad messages at random, but asks no question that the rules would
answer. What Red does in plain sight is the same in both.
"""

import itertools
import random
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from fullspread.core.events import Event
from fullspread.core.orders import IllegalOrder
from fullspread.table import views
from fullspread.table.seating import Seating
from fullspread.tactical.battle import TacticalBattle
from fullspread.tactical.knowledge import Knowledge
from tests.web.kit import serving, start

SCENARIO = """
title = "Secrets"
settings = {{ turn_limit = 2, late_refit = true, disabling_casualties = 100 }}
[[sides]]
id = "blue"
name = "Blue"
[[sides.ships]]
id = "blue"
name = "Meridian"
class = "baker-ii"
at = [30, 34]
facing = "N"
crew_efficiency = 0
[[sides]]
id = "red"
name = "Red"
briefing = "{briefing}"
goals = {goal}
mines = [[{mine}, 1]]
[[sides.ships]]
id = "red"
name = "Shrike"
class = "v-30-1"
at = [30, 26]
facing = "S"
crew_efficiency = {rating}
characters = [
    {{ name = "{captain}", station = "command", skill = 50, dex = {dex}, luc = 50, end = 60 }},
    {{ name = "Eyes", station = "sensors", skill = {eyes}, dex = {dex}, luc = 50, end = 9 }},
]
"""

# Each kind of secret: its usual value, and another.
SECRETS = {
    "briefing": ("Hold.", "Run for it."),
    "goal": ("[]", '[{ kind = "reach", at = [2, 2] }]'),
    "mine": (1, 9),
    "rating": (0, 100),
    "captain": ("Ash", "Birch"),
    "dex": (100, 0),
    "eyes": (0, 100),
    "shields": ([0, 4, 0, 0, 0, 0], [0, 0, 0, 0, 2, 0]),
    "reinforcement": (0, 1),
    "field": (0, 3),
    "armed": (0, 1),
    "draft": (False, True),
    "post": ("bridge", "emergency-bridge"),
    "damage": ({}, {"Ship/impulse engine": 16, "Ship/percent casualties": 15}),
    "breach": ({}, {"Sections/bridge damage": 99, "Sections/forward hull damage": 99}),
    "unseen course": ("port", "starboard"),
    "note": ("", "Your orders have changed."),
    "plan": ("", "Play dead."),
    "player": ("Kor", "Koloth"),
}
BAD_MESSAGES = [
    ("order", {"decision": "0:1.0.power.red"}),
    ("order", {"decision": "0:1.1.fire.red", "then": "commit"}),
    ("assign", {"ship": "red"}),
    ("roll", {}),
    ("act", {"act": {"kind": "post", "ship": "red", "character": "Ash", "post": "bridge"}}),
    ("act", {"act": {"kind": "report", "ship": "blue", "target": "red", "question": "power"}}),
    ("propose", {"ship": "red", "station": "helm", "text": "x"}),
    ("rewind", {"entry": 3}),
]


class World:
    def __init__(self, client, home, changed, seed, cloaks):
        self.secret = secret = {kind: pair[kind in changed] for kind, pair in SECRETS.items()}
        self.cloaks = cloaks
        self.chance = random.Random(seed)
        (home / "scenarios/secrets.toml").write_text(SCENARIO.format_map(secret), encoding="utf-8")
        self.gm = gm = start(
            client, scenario="secrets.toml", mode="table", captain="players", seed=seed
        )
        self.blue = gm.join("Ann")
        self.red = gm.join(secret["player"], "red")
        self.blue.send("assign", ship="blue", to="s4")
        # A station left to the computer makes Red's player a specialist, who is asked the most.
        self.red.send("assign", ship="red", to="s5")
        self.red.send("assign", ship="red", station="medical")
        self.red.send(
            "act", act={"kind": "post", "ship": "red", "character": "Eyes", "post": secret["post"]}
        )
        for dial, value in (secret["damage"] | secret["breach"]).items():
            gm.send(
                "act",
                act={"kind": "set", "ship": "red", "dial": dial, "value": value, "announce": True},
            )
        self.watchers = [seat.connect() for seat in (self.blue, gm.other("s1"), gm.other("s2"))]
        gm.send("hold", on=False)
        self.door = gm.invitation()

    def observe(self):
        """Everything that Blue and the public have been sent, or could fetch."""
        seen = []
        for seat in self.watchers:
            seat.look(inspected=self.chance.choice(["", "red"]))
            seen += [seat.frames, seat.get("state").text]
            seat.frames = []
        seat = self.chance.choice(self.watchers)
        seen += [seat.get(route).text for route in ("", "replay", "replay/3", "report.md")]
        do, fields = self.chance.choice(BAD_MESSAGES)
        return [*seen, self.blue.post(do, **fields).text, self.gm.client.get(self.door).text]

    def red_acts(self):
        """Until it is no longer awaited."""
        secret, red = self.secret, self.red
        while (state := red.state())["rolls"] or state["decisions"]:
            if state["rolls"]:
                red.send("roll")
                continue
            ship, decision = state["knowledge"]["ships"]["red"], state["decisions"][0]
            if secret["note"]:
                self.gm.send("note", seat="s5", text=secret["note"])
            if secret["plan"]:
                red.send("propose", ship="red", station="helm", text=secret["plan"])
            parts = self.reds_order(decision, ship)
            if secret["draft"]:
                red.order("save", **parts)
            if red.post("order", decision=decision["id"], parts=parts, then="commit").is_error:
                return False  # it is too damaged to do as it does in the other battle
        return True

    def reds_order(self, decision, ship):
        secret, kind = self.secret, decision["kind"]
        if kind == "power":
            weapons = len(ship["weapons"])
            return {
                "command": {"crew_benefit": ""},
                "engineering": {"cloak": self.cloaks, "field": secret["field"]},
                "helm": {"movement": 12},
                "tactical": {"charges": [secret["armed"]] + [0] * (weapons - 1)},
                "navigation": {
                    "shields": secret["shields"],
                    "specific": [0] * 6,
                    "general": secret["reinforcement"],
                },
            }
        return {
            "cloak": {"engineering": {"on": self.cloaks}},
            "evasion": {"helm": {"on": False}},
            "move": {
                "helm": {"steps": [f"{secret['unseen course']}-ahead"] if ship["cloaked"] else []}
            },
            "fire": {"tactical": {"shots": [], "turn": 0, "decloak": False}},
            "dodge": {"helm": {"turn": 0}},
        }.get(kind, {})

    def blue_acts(self):
        """Returns what it was told of a few wild orders first."""
        blue, chance, told = self.blue, self.chance, []
        for decision in blue.state()["decisions"][:1]:
            steps = chance.choices(["ahead", "slip-port", "starboard"], k=chance.randint(0, 2))
            shot = {"weapon": chance.randrange(6), "target": "red", "charge": chance.randint(1, 3)}
            wild = {"move": {"helm": {"steps": steps}}, "fire": {"tactical": {"shots": [shot]}}}
            parts = wild.get(decision["kind"], {"sensors": {"lock": "red", "question": "power"}})
            told.append(blue.post("order", decision=decision["id"], parts=parts).text)
            quiet = {"sensors": {"scan": 0}} if decision["kind"] == "sensors" else {}
            if blue.post("order", decision=decision["id"], parts=quiet, then="ready").is_error:
                self.gm.send("hurry", seat="s4")
        return told

    def plain_to_see(self):
        """What the rules let anyone see of Red, taken from the whole truth and not from Blue's."""
        state = self.gm.state()
        red = state["knowledge"]["ships"]["red"]
        place = None if red["cloaked"] else (red["q"], red["r"], red["facing"], red["movement"])
        return state["outcome"], red["status"], place


def watch(changed, seed, cloaks):
    """Each thing that Blue observes, with what was then plain to see."""
    tokens = (f"token{n}" for n in itertools.count())
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "token_urlsafe", lambda _: next(tokens))
        patch.setattr(secrets, "token_hex", lambda _: "game")
        with serving(Path(folder)) as client:
            world = World(client, Path(folder), changed, seed, cloaks)
            history, told = [], []
            while not (plain := world.plain_to_see())[0]:
                history.append((plain, told + world.observe()))
                if not world.red_acts() or (plain := world.plain_to_see())[0]:
                    break
                history.append((plain, world.observe()))
                told = world.blue_acts()
    return history


def compare(changed, seed, cloaks):
    """Returns how many moments were compared, before any plain difference."""
    moments = 0
    for (plain, seen), (other_plain, other) in zip(
        watch((), seed, cloaks), watch(changed, seed, cloaks), strict=False
    ):
        if plain != other_plain:
            break
        for ours, theirs in zip(seen, other, strict=True):
            if ours != theirs:
                ours, theirs = str(ours), str(theirs)
                at = next((i for i, c in enumerate(ours) if c != theirs[i : i + 1]), len(ours))
                at = max(0, at - 200)
                raise AssertionError(f"a secret leaked: {ours[at:][:400]} | {theirs[at:][:400]}")
        moments += 1
    return moments


@pytest.mark.parametrize("cloaks", [False, True], ids=["in sight", "cloaked"])
def test_changing_every_secret_at_once_changes_no_byte(cloaks):
    assert compare(tuple(SECRETS), "1", cloaks) > 15


@pytest.mark.thorough
@settings(
    max_examples=10,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(st.sets(st.sampled_from(list(SECRETS)), min_size=1), st.integers(0, 10**6), st.booleans())
def test_no_mixture_of_secrets_changes_a_byte(changed, seed, cloaks):
    assert compare(changed, str(seed), cloaks) > 4


def leak_on_the_page(patch):
    observe = Knowledge.observe

    def careless(view, ship):
        observe(view, ship)
        view.contacts[ship.id].warping_out = ship.field > 0

    patch.setattr(Knowledge, "observe", careless)


def leak_in_the_json(patch):
    state = views.state
    red = lambda table: table.battle.known("red", [])["mines"]  # noqa: E731
    patch.setattr(views, "state", lambda table, *rest: state(table, *rest) | {"": red(table)})


def leak_in_a_refusal(patch):
    check = TacticalBattle.check

    def careless(battle, decision, order):
        try:
            check(battle, decision, order)
        except IllegalOrder as error:
            raise type(error)(f"{error} {battle.state.by_id['red'].shields}") from None

    patch.setattr(TacticalBattle, "check", careless)


def leak_in_the_log(patch):
    data = Event.to_data
    patch.setattr(
        Event, "to_data", lambda e: data(e) | ({"audience": ["blue"]} if e.kind == "power" else {})
    )


def leak_by_skipping_a_step(patch):
    patch.setattr(Seating, "watched", lambda *_: False)


@pytest.mark.parametrize(
    ("plant", "secret"),
    [
        pytest.param(leak_on_the_page, "field", marks=pytest.mark.plain),
        (leak_in_the_json, "mine"),
        (leak_in_a_refusal, "shields"),
        (leak_in_the_log, "reinforcement"),
        (leak_by_skipping_a_step, "armed"),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, plant, secret):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a secret leaked"):
        compare([secret], "1", False)
