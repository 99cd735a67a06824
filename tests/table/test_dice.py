"""Real dice, and the rolls that a scene waits for."""

import pytest

from fullspread.core.orders import IllegalOrder
from tests.table.kit import Evening


def throws(evening, who="gm"):
    return [throw for event in evening.state(who)["log"] for throw in event["throws"]]


def type_in(evening, who, face):
    evening.send(who, "roll", faces={roll["id"]: face for roll in evening.state(who)["rolls"]})


@pytest.fixture
def firing(evening):
    """Tactical rolls real dice, and has just given a fire order."""
    evening.until("fire")
    evening.send("Cy", "prefer", typed=True)
    evening.touch("Cy", "ready")
    evening.order("Ann")
    return evening


def test_typed_faces_decide_the_shots_and_are_marked(firing):
    assert firing.awaited() == {"Cy"}
    assert {(r["purpose"], r["sides"]) for r in firing.state("Cy")["rolls"]} == {("to hit", 10)}
    type_in(firing, "Cy", 10)
    typed = [throw for throw in throws(firing) if throw["typed"]]
    assert {(t["ship"], t["owner"], *t["faces"], t["result"]) for t in typed} == {
        ("halcyon", "tactical", 10, "miss")
    }


@pytest.mark.parametrize("face", [0, 11, -1])
def test_a_face_that_the_die_lacks_is_refused(firing, face):
    with pytest.raises(IllegalOrder, match=f"1 to 10, not {face}"):
        type_in(firing, "Cy", face)
    assert firing.awaited() == {"Cy"}


def test_nobody_types_anothers_roll(firing):
    with pytest.raises(IllegalOrder, match="no longer awaited"):
        firing.send("Bo", "roll", faces={firing.state("Cy")["rolls"][0]["id"]: 1})


def test_half_typed_dice_survive_a_restart(firing):
    first, *rest = firing.state("Cy")["rolls"]
    firing.send("Cy", "roll", faces={first["id"]: 1})
    firing.reopen()
    assert firing.state("Cy")["rolls"] == rest != []


@pytest.mark.parametrize("way", ["roll", "prefer", "hurry"])
def test_the_program_can_roll_after_all(firing, way):
    fields = {"prefer": {"typed": False}, "hurry": {"seat": firing.ids["Cy"]}}.get(way, {})
    firing.send("gm" if way == "hurry" else "Cy", way, **fields)
    assert "Halcyon fires" in firing.log("Cy")
    assert not any(throw["typed"] for throw in throws(firing))


def test_bookkeeping_is_rolled_by_the_program_unless_the_gm_asks(evening):
    evening.send("gm", "prefer", typed=True)
    evening.act("gm", "damage", ship="iron-oath", shield=2, points=3)
    assert "3 points strike Iron Oath" in evening.log("gm")
    evening.send("gm", "bookkeeping", typed=True)
    evening.act("gm", "damage", ship="iron-oath", shield=2, points=4)
    assert "4 points" not in evening.log("gm")
    assert evening.state("Bo")["waiting"].gm
    type_in(evening, "gm", 6)
    assert throws(evening)[-1] | {"result": ""} == throws(evening)[-1] | {
        "result": "",
        "faces": [6],
        "typed": True,
        "label": "Location, through shield 2",
    }


@pytest.fixture
def breach(evening):
    """The bridge is about to go. Varga will collapse, and everyone else get out."""
    evening.until("move")
    for who in evening.ships["halcyon"].characters:
        name = who.person.name
        evening.set("halcyon", f"{name}/{name}'s DEX", 0 if name == "Lt Varga" else 100)
    evening.set("halcyon", "Lt Varga/Lt Varga's END", 6)
    evening.set("halcyon", "Sections/bridge damage", 20)
    evening.ships["halcyon"].sections_hit.append(6)
    while not evening.table.needed:
        evening.carry_on()
    return evening


def test_a_breach_waits_for_each_victims_own_roll_and_then_for_a_rescuer(breach):
    assert breach.awaited() == {"Ann", "Bo", "Cy", "Ed"}  # Di is in engineering
    assert breach.state("Bo")["so_far"][-1]["text"] == "Halcyon's bridge is breached!"
    with pytest.raises(IllegalOrder, match="Choose real dice"):
        type_in(breach, "Bo", 1)
    for name in ("Ann", "Bo", "Cy", "Ed"):
        breach.send(name, "roll")
    assert [roll["purpose"] for roll in breach.state("Bo")["rolls"]] == ["injury"] * 3
    breach.send("Bo", "roll")

    assert "Lt Varga lies unconscious" in breach.log("Bo")
    assert breach.awaited() == {"Ann", "Cy", "Ed"}
    breach.touch("Cy", "ready", verb="send", name="Lt Varga", value="Lt Cdr Shral")
    assert breach.awaited() == {"Cy"}
    breach.send("Cy", "prefer", typed=True)
    type_in(breach, "Cy", 38)
    assert "Lt Cdr Shral goes back and pulls Lt Varga clear." in breach.log("Bo")


def test_nobody_is_asked_to_break_a_tie_with_a_cloaked_ship(store):
    evening = Evening(
        store,
        {"Ann": ["command", "helm"]},
        ["constitution-ii", "v-30-1"],
        {"blue": "players", "red": "gm"},
    )
    evening.send("Ann", "prefer", typed=True)
    evening.set("red", "Ship/cloaked", 1)
    evening.order(
        "gm",
        helm={"movement": 0},
        tactical={"charges": [0] * len(evening.ships["red"].weapons)},
        navigation={"shields": [0] * 6, "specific": [0] * 6, "general": 0},
        engineering={"cloak": True, "field": 0},
    )
    evening.order("Ann", helm={"movement": 0})
    assert "tie-break" in str(throws(evening))
    assert "tie-break" not in str(evening.state("Ann"))
