"""The admiral, in both games. Most of these give it less work than it does in play."""

import pytest
from hypothesis import given, settings

from benchmarks.fleets import fleet_action
from benchmarks.sparring import match
from fullspread.builds import current_build
from fullspread.captains.roster import admiral, hire
from fullspread.captains.squadron import FlagOfficer
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.library.setups import new_battle, prepare
from tests.engine.battles import seeds, setups
from tests.rules.kit import S, Table, power, ship

needs_speed = pytest.mark.skipif(not current_build(), reason="it is too slow uncompiled")


@needs_speed
@pytest.mark.thorough
def test_it_beats_the_officer():
    tally = match("d-7s", "d-7s", lambda seed: admiral(seed, effort=0.2), "officer", range(40))
    assert tally["first"] >= 1.5 * tally["second"]


@needs_speed
@pytest.mark.thorough
def test_it_beats_the_officer_in_the_quick_game():
    def wins(red):
        won = 0
        for seed in map(str, range(50)):
            crews = {"blue": hire("officer", seed, "quick"), "red": red(seed)}
            battle = new_battle(prepare(["quick-skirmish"]), False)
            won += play(battle, crews, StreamDice(seed))[0].winner == "red"
        return won

    usual = wins(lambda seed: hire("officer", seed, "quick"))
    assert wins(lambda seed: admiral(seed, "quick", 0.3)) >= usual + 4


@settings(max_examples=10 if current_build() else 2, deadline=None, derandomize=True)
@given(setups(), seeds)
def test_every_order_is_legal_in_any_battle(setup, seed):
    setup["settings"]["turn_limit"] = 3
    battle = new_battle(setup, False, False)
    crews = {side: admiral(seed + side, effort=0.15) for side in battle.sides()}
    assert play(battle, crews, StreamDice(seed))[0].turns <= 3


@needs_speed
def test_every_order_is_legal_in_a_fleet_too_large_to_imagine_whole(tmp_path):
    battle = new_battle(prepare([fleet_action(tmp_path, 7)]), False, False)
    crews = {"blue": admiral("1", effort=0.5), "red": hire("officer", "1")}
    assert play(battle, crews, StreamDice("1"))[1] > 200


@needs_speed
@pytest.mark.parametrize("seed", ["1", "2"])
def test_every_quick_order_is_legal(seed):
    battle = new_battle(prepare(["tests/fixtures/quick-melee.toml"], None, {"round_limit": 5}))
    crews = {side: admiral(seed + side, "quick", 0.6) for side in battle.sides()}
    assert play(battle, crews, StreamDice(seed))[1] > 3


def test_a_squadron_fires_together_where_officers_would_each_take_the_nearest():
    blues = ship("blue", (0, 0)), ship("blue2", (1, 0))
    table = Table(*blues, ship("red", (0, -4), S), ship("red2", (2, -5), S, max_shield=11))
    armed = power(weapons={0: 6, 1: 6, 2: 1})
    table.allocate(blue=armed, blue2=armed)
    table.end_phase()
    table.end_phase()
    table.until("fire")
    table.ships["blue2"].q += 1

    def targets(captain):
        asked = [decision for decision in table.battle.awaiting() if decision.side == "blue"]
        orders = [captain.decide(table.view("blue"), decision) for decision in asked]
        return [{shot.target for shot in order.shots} for order in orders]

    assert targets(hire("officer", "")) == [{"red"}, {"red2"}]
    assert targets(FlagOfficer("")) == targets(admiral("", effort=0))
    assert targets(FlagOfficer("")) in ([{"red"}] * 2, [{"red2"}] * 2)


def midway(name, kind, told):
    """A battle that awaits this kind of order from its first side, once that side has fought."""
    setup = prepare([name])
    battle, dice = new_battle(setup), StreamDice("3")
    side, steps = battle.sides()[0], 0
    while True:
        for decision in battle.awaiting():
            if (decision.side, decision.kind) == (side, kind) and steps > told:
                return battle, decision, setup["game"]
            crew = hire("officer", "", setup["game"])
            order = crew.decide(battle.knowledge(decision.side), decision)
            battle.submit(decision, battle.default(decision) if decision.routine else order)
        battle.advance(dice)
        steps += 1


def hint(battle, decision, game):
    view = battle.knowledge(decision.side)
    given = admiral("1", game, 0.3).hint(view, decision, battle.berths()[0].whole())
    assert given.foreseen is not None
    return given.order.to_parts(), given.foreseen


@pytest.mark.parametrize("kind", ["power", "move", "fire"])
def test_it_sees_no_secret_and_changes_nothing(kind):
    battle, decision, game = midway("bridge-crew", kind, 46)
    before, first = battle.to_data(), hint(battle, decision, game)
    assert battle.to_data() == before
    assert any(first[1])

    ours, theirs = battle.state.ships
    theirs.superstructure, theirs.rating, theirs.shields = 1, 99, [0] * 6
    theirs.engines = [1] * len(theirs.engines)
    for weapon in theirs.weapons:
        weapon.charge, weapon.out = 0, True
    held = {"target": theirs.id, "question": "shields", "answer": [battle.state.turn, 1, 0, 0]}
    ours.findings = [held]
    assert hint(battle, decision, game) == first

    ours.engines = [2] * len(ours.engines)
    ours.shields = [0] * 6
    ours.allocation.shields = [0] * 6
    assert hint(battle, decision, game) != first


def test_it_sees_no_secret_in_the_quick_game():
    battle, decision, game = midway("quick-skirmish", "actions", 12)
    first = hint(battle, decision, game)
    ours, theirs = battle.state.ships
    theirs.dice, theirs.salvos, theirs.hull = 12, 9, 1
    for officer in [*ours.officers.values(), *theirs.officers.values()]:
        officer.difficulty = 30
    assert hint(battle, decision, game) == first

    ours.officers["tactical"].skill += 8
    assert hint(battle, decision, game) != first
