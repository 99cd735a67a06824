"""Goals and reinforcements, on the screens."""

import pytest

from tests.web.kit import start


def play(seats, until):
    for _ in range(3000):
        if until():
            return
        for seat in seats:
            seat.carry_on()
    raise AssertionError("the battle went no further")


@pytest.mark.parametrize(
    ("scenario", "late", "name", "clock"),
    [
        ("hold-the-gap", "second-wind", "Second Wind", "turn"),
        ("cut-the-head", "footman", "Footman", "round"),
    ],
)
def test_no_screen_shows_a_reinforcement_before_it_comes(client, scenario, late, name, clock):
    gm = start(client, scenario=scenario, mode="table", captain="players").connect()
    ours = next(iter(gm.state()["knowledge"]["ships"]))
    blue, red = gm.join("Bo", **{ours: ["helm"]}), gm.join("Rae", "red", **{late: ["helm"]})
    public = gm.other(next(s["id"] for s in gm.state()["seats"] if s["role"] == "viewscreen"))
    for seat in (blue, red, public):
        seat.connect()
    gm.send("hold", on=False)

    def shown(seat):
        seat.look("ships")
        return repr([seat.frames, seat.state(), seat.get().text])

    assert "arrives in" in shown(red)
    while late not in blue.state()["knowledge"]["contacts"]:
        for seat in (blue, public):
            assert name not in shown(seat) and late not in shown(seat)
        play([blue], lambda: blue.carry_on() or late in blue.state()["knowledge"]["contacts"])
    assert blue.state()["knowledge"][clock] > 1
    assert name in shown(blue) and name in shown(public)
    play([blue], lambda: red.state()["decisions"])


def test_a_side_sees_its_own_goals_and_exit_and_the_gm_sees_everyones(client):
    gm = start(client, scenario="grain-run", mode="table").connect()
    blue = gm.join("Bo", sheepdog=["helm"]).connect()
    gm.look("hand")
    ours, theirs = "away by the north edge", "Keep Sickle and Lean Winter from"
    assert ours in blue.panels["ships"] and "Exit: " in blue.panels["pieces"]
    assert theirs not in repr(blue.frames)
    assert ours in gm.panels["hand"] and theirs in gm.panels["hand"]
