"""Whatever a client sends is taken or refused, and leaves every screen able to draw itself."""

import copy
import random

import pytest

from tests.sweeps import thorough
from tests.web.kit import start

ODD = [None, True, -1, 0, 1, 3, 7, 10**30, 1.5, "", "x", "\x00", [], [0], {}, {"": 1}]
ODD += ["halcyon", "iron-oath", "red", "gm", "s1", "s3", "helm", "bridge", "Lt Varga", "weapon-0"]
SHIP = {"name": "Relief", "side": "red", "class": "k-22a", "column": 3, "row": 3, "facing": "N"}
ACTS = [
    {"kind": "post", "character": "Lt Varga", "post": "sickbay"},
    {"kind": "hail", "text": "Hello"},
    {"kind": "report", "target": "iron-oath", "question": "shields"},
    {"kind": "set", "dial": "This turn/movement points", "value": 1, "announce": True},
    {"kind": "place", "column": 30, "row": 24},
    {"kind": "measure", "target": "iron-oath", "range": 3, "shield": 1},
    {"kind": "damage", "shield": 2, "points": 1},
    {"kind": "hard-turn"},
    {"kind": "arrive", "parts": {"helm": {"movement": 4}}},
]
MESSAGES = [
    *({"do": "act", "act": act | {"ship": "halcyon"}} for act in ACTS),
    {"do": "assign", "ship": "halcyon", "station": "helm", "to": "s3"},
    {"do": "prefer", "seat": "", "name": "Bo", "typed": True},
    {"do": "standing", "topic": "fire", "answer": "always"},
    {"do": "propose", "ship": "halcyon", "station": "helm", "text": "Ram them"},
    {
        "do": "rule",
        "seat": "s3",
        "terms": {"skill": "DEX", "target": "iron-oath", "dial": "Ship/heading", "change": 1},
    },
    {"do": "roll", "faces": {}, "rolls": []},
    {"do": "note", "seat": "s3", "text": "Psst"},
    {"do": "hurry", "seat": "s3"},
    {"do": "rewind", "entry": 7},
    {"do": "side", "side": "red", "open": True, "captain": "cadet"},
    {"do": "bookkeeping", "typed": False},
    {"do": "amend", "change": {"ship": SHIP, "miniatures": False, "settings": {"H1": True}}},
    {"do": "amend", "change": {"miniatures": True, "settings": {"H5": "off", "H3": "off"}}},
]
VERBS = "set advice preset share speed shield medical plot face step undo hold charge target send"


def mangled(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mangled(value[key], chance)
        return value
    return copy.deepcopy(chance.choice(ODD))


def about_a_decision(decision, chance):
    if chance.random() < 0.5:
        return {
            "do": "order",
            "decision": decision["id"],
            "parts": mangled(decision["draft"], chance),
        }
    fields = [field for part in decision["draft"].values() for field in part]
    edit = {
        "verb": chance.choice([*VERBS.split(), *["set"] * 8]),
        "name": chance.choice([*fields, "helm", "treat"]),
        "index": chance.choice([None, 0, 1, 9]),
        "value": chance.choice(ODD),
    }
    return {"do": "touch", "decision": decision["id"], "edit": edit}


@pytest.mark.parametrize("seed", [0, 1, *thorough(2, 3)])
def test_no_message_causes_a_fault(client, seed):
    chance = random.Random(seed)
    gm = start(client, scenario="bridge-crew", mode="table", captain="gm", seed=str(seed))
    crew = [
        gm.join("Bo", halcyon=["helm", "sensors"]),
        gm.join("Di", halcyon=["command", "engineering"]),
    ]
    seats = [seat.connect() for seat in (gm, *crew)]
    taken = 0
    for _ in range(50):
        if gm.send("hold", on=False)["outcome"]:
            break
        for seat in seats:
            decisions = seat.state()["decisions"]
            messages = [about_a_decision(copy.deepcopy(d), chance) for d in decisions[:1] * 3]
            message = copy.deepcopy(chance.choice(MESSAGES))
            for sent in [*messages, mangled(message, chance) if chance.random() < 0.6 else message]:
                response = client.post(f"{seat.url}messages", json=sent, headers=seat.headers)
                assert response.status_code in (200, 422), sent
                taken += response.status_code == 200
            seat.look(chance.choice(["crew", "hand"]))
            gm.post("hurry", seat=seat.state()["seat"]["id"])
    assert taken > 5
    assert gm.get("report").is_success
