"""Goals, reinforcements and prior damage in the quick game."""

import pytest

from fullspread.core.dice import StreamDice
from fullspread.core.events import PUBLIC, REFEREE
from fullspread.library.forms import fill
from fullspread.library.quick.scenarios import QuickScenarioForm
from fullspread.library.setups import new_battle, set_up


def fight(goals=(), blue=None, late=2, **settings):
    """Blue and its ward meet Red, whose second ship comes `late`. Nobody can be worn down."""
    stout = {"fore": 999, "aft": 999}
    ours = [
        {"id": "blue", "name": "Blue", **stout, **(blue or {})},
        {"id": "ward", "name": "Ward", **stout},
    ]
    theirs = [
        {"id": "red", "name": "Red", **stout},
        {"id": "late", "name": "Latecomer", "arrives": late, **stout},
    ]
    sides = [
        {"id": "blue", "name": "Us", "players": True, "goals": list(goals), "ships": ours},
        {"id": "red", "name": "Them", "ships": theirs},
    ]
    form = fill(QuickScenarioForm, {"title": "Any", "game": "quick", "sides": sides}, "")
    return new_battle(set_up(form, None, settings))


def until(battle, round):
    told, dice = [], StreamDice("1")
    while battle.outcome() is None and battle.state.round < round:
        for decision in battle.awaiting():
            battle.submit(decision, battle.default(decision))
        told += battle.advance(dice)
    return told


def set_status(battle, ship, status):
    act = {"kind": "set", "ship": ship, "dial": "Ship/status", "value": status}
    battle.act(act, StreamDice(""), [REFEREE])


def test_surviving_wins_as_its_round_ends():
    battle = fight([{"kind": "survive", "turn": 3}])
    until(battle, 3)
    assert battle.outcome() is None
    until(battle, 4)
    assert (battle.outcome().winner, battle.outcome().turns) == ("blue", 3)


@pytest.mark.parametrize(("lost", "winner", "rounds"), [("", "blue", 2), ("ward", "red", 1)])
def test_protecting_wins_at_the_limit_and_loses_with_the_ward(lost, winner, rounds):
    battle = fight([{"kind": "protect", "ships": ["ward"]}], round_limit=2)
    if lost:
        set_status(battle, lost, 1)
    until(battle, 9)
    assert (battle.outcome().winner, battle.outcome().turns) == (winner, rounds)


def test_beating_the_named_ship_wins_and_a_bonus_grades_it():
    bonus = {"kind": "destroy", "count": 2, "bonus": True}
    battle = fight([{"kind": "destroy", "ships": ["red"]}, bonus])
    until(battle, 2)
    set_status(battle, "red", 2)
    assert (battle.outcome().winner, battle.outcome().grade) == ("blue", "marginal")


def test_a_reinforcement_is_a_secret_until_its_round_and_again_after_going_back():
    battle = fight(late=3)
    before, told = battle.to_data(), until(battle, 2)
    heard = [event.to_data() for event in told if {"blue", PUBLIC} & set(event.audience)]
    assert "late" not in repr([heard, battle.known("blue", []), battle.known(PUBLIC, [])]).split(
        "'"
    )
    assert "Latecomer" not in repr(heard)
    assert any("Latecomer" in event.text and "blue" in event.audience for event in until(battle, 3))
    assert list(battle.knowledge("blue").contacts) == ["red", "late"]
    battle.restore(before)
    assert list(battle.knowledge("blue").contacts) == ["red"]


def test_prior_damage_is_borne_from_the_start():
    damage = {"fore": 995, "aft": 9, "hull": 15, "salvos": 1, "systems": ["weapons"]}
    pilot = {"name": "Ito", "station": "helm", "dice": 3, "skill": 3, "shaken": True}
    battle = fight(blue={"damage": damage, "characters": [pilot]})
    ship = battle.knowledge("blue").ships["blue"]
    assert (ship.shields, ship.hull, ship.salvos) == ({"fore": 0, "aft": 990}, 25, 1)
    assert ship.damaged == ["weapons"] == battle.knowledge("red").contacts["blue"].damaged
    assert ship.officers["helm"].shaken
    assert battle.endings()[0].characters[0].wounds == []
