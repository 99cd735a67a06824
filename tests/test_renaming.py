"""A saved crew's ship is called by its own name in the battle that it joins."""

from fullspread.library.campaigns import enlist
from fullspread.library.folders import CREWS
from fullspread.library.setups import new_battle, prepare

SCENARIO = """\
title = "Kite's run"
game = "quick"
summary = "Kite and Kite II meet Hawk."

[[sides]]
id = "blue"
name = "Blue"
briefing = "Hawkers have sold Kite to Hawk."
goals = [{ kind = "destroy", count = 1, text = "Stop Hawk." }]
ships = [{ id = "a", name = "Kite" }, { id = "b", name = "Kite II" }]

[[sides]]
id = "red"
name = "Red"
ships = [{ id = "c", name = "Hawk" }]
"""


def test_the_scenarios_words_name_the_crews_ship_and_leave_longer_names_alone(home):
    (home / "run.toml").write_text(SCENARIO)
    written = prepare([str(home / "run.toml")])
    crews = {id: CREWS.save({"name": name}, id) for id, name in [("a", "Hawk"), ("c", r"W\1")]}
    setup = enlist(written, crews)
    side = new_battle(setup).knowledge("blue").side
    assert side.briefing == r"Hawkers have sold Hawk to W\1."
    assert side.goals[0].text == r"Stop W\1."
    assert setup["scenario"]["title"] == "Hawk's run"
    assert setup["scenario"]["summary"] == r"Hawk and Kite II meet W\1."
    assert written["scenario"]["title"] == "Kite's run"


def test_a_title_that_the_new_name_would_take_past_its_limit_stays_as_it_was(home):
    title = " ".join(["Kite"] * 40)
    (home / "run.toml").write_text(SCENARIO.replace("Kite's run", title))
    setup = enlist(prepare([str(home / "run.toml")]), {"a": CREWS.save({"name": "Kestrel"}, "a")})
    assert setup["scenario"]["title"] == title
    assert "Kestrel" in new_battle(setup).knowledge("blue").side.briefing
