"""Playing on from a table's snapshot."""

import pytest

from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.forecast.running import Trial
from fullspread.library.setups import battle_maker, new_battle, prepare, resumer
from fullspread.quick.names import CONSOLES


def moments(setup, holders):
    """Snapshots of a narrated battle with people aboard, before each order and each step."""
    battle, dice, captain = new_battle(setup), StreamDice("1"), hire("random", "1", setup["game"])
    battle.occupy(holders)
    while battle.outcome() is None:
        for decision in battle.awaiting():
            yield battle.to_data()
            view = battle.knowledge(decision.side)
            order = battle.default(decision) if decision.routine else captain.decide(view, decision)
            battle.submit(decision, order)
        yield battle.to_data()
        battle.advance(dice)


@pytest.mark.parametrize(
    ("battle", "settings", "holders"),
    [
        ("bridge-crew", {"turn_limit": 2}, {"halcyon": {"helm": "a"}}),
        ("quick-skirmish", {"round_limit": 6}, {"meridian": dict.fromkeys(CONSOLES, "a")}),
    ],
)
def test_computers_play_on_from_every_moment_and_leave_the_snapshot_alone(
    battle, settings, holders
):
    setup = prepare([battle], None, settings)
    snapshots = list(moments(setup, holders))
    assert sum(bool(snapshot["orders"]) for snapshot in snapshots) > 10
    for snapshot in snapshots:
        before = repr(snapshot)
        outcome, _, _ = Trial(setup, start=snapshot).play("1", False)
        assert outcome.turns >= snapshot.get("turn", snapshot.get("round"))
        assert repr(snapshot) == before


def test_people_leave_their_consoles_but_a_spare_one_stays_in_use():
    setup = prepare(["quick-skirmish"])
    live = new_battle(setup)
    live.occupy({"meridian": {"helm": "a", "medical": "b"}, "talon": {"helm": "c"}})
    ships = resumer(battle_maker(setup), live.to_data())().to_data()["ships"]
    assert (ships["meridian"]["people"], ships["talon"]["people"]) == (["medical"], [])
