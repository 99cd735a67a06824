"""The captains, judged by computer-played battles on fixed seeds."""

from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.sparring import match
from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.events import REFEREE
from fullspread.core.goals import Goal
from fullspread.core.hexes import disc, from_grid
from fullspread.core.play import play
from fullspread.library.setups import build_scenario, prepare
from fullspread.tactical.battle import TacticalBattle
from fullspread.tactical.scenario import Body

MIRRORS = ["constitution-ii", "d-7m", "reliant-i"]


def test_mirror_duels_are_even_short_and_seldom_drawn():
    tally = sum((match(s, s, "officer", "officer", range(334)) for s in MIRRORS), Counter())
    assert 0.45 <= tally["blue"] / (tally["blue"] + tally["red"]) <= 0.55
    assert tally["draws"] < 100
    assert tally["turns"] < 5.5 * 1002


@pytest.mark.parametrize("ship", MIRRORS)
@pytest.mark.parametrize(
    ("foe", "share"),
    [("cadet", 0.7), ("random", 0.95), ("parker", 0.65), ("kiter", 0.65), ("runner", 0.65)],
)
def test_the_officer_wins_its_share(ship, foe, share):
    tally = match(ship, ship, "officer", foe, range(100))
    assert tally["first"] >= share * (tally["first"] + tally["second"])
    assert tally["draws"] <= 15


@pytest.mark.parametrize("foe", ["parker", "kiter", "runner"])
def test_the_scripted_foes_beat_or_stall_a_greedy_captain(foe):
    assert sum(match(ship, ship, "cadet", foe, range(20))["first"] for ship in MIRRORS) < 30


def fight(scenario, red="cadet", seeds=12):
    """Blue's wins under an officer, and all that the referee is told."""
    wins, told = 0, []
    for seed in map(str, range(seeds)):
        battle = TacticalBattle(scenario, ask_routine=False)
        crew = {
            "blue": hire("officer", seed),
            "red": hire(red, seed) if isinstance(red, str) else red,
        }
        outcome, _ = play(battle, crew, StreamDice(seed), told.extend)
        wins += outcome.winner == "blue"
    return wins, [event for event in told if REFEREE in event.audience]


def duel(blue, red, rules="house", goal=None, **settings):
    scenario = build_scenario(prepare([blue, red], rules, settings))
    first, second = scenario.sides
    return replace(scenario, sides=(replace(first, goals=(goal,) if goal else ()), second))


def said(events, words, ship="blue"):
    return [e for e in events if e.facts.get("ship") == ship and words in e.text]


def first_allocation(scenario):
    battle = TacticalBattle(scenario)
    battle.advance(StreamDice("1"))
    return hire("officer", "1").decide(battle.knowledge("blue"), battle.awaiting()[0])


def moved(scenario, **changes):
    blue, red = scenario.ships
    return replace(scenario, ships=(blue, replace(red, **changes)))


def test_it_buys_speed_when_far_and_weapons_when_near():
    scenario = duel("constitution-ii", "d-7m")
    far = first_allocation(moved(scenario, at=from_grid(30, 0)))
    near = first_allocation(moved(scenario, at=from_grid(30, 36)))
    assert far.movement > near.movement
    assert sum(near.charges) > sum(far.charges)


def test_it_shields_the_side_that_the_enemy_is_on():
    scenario = duel("constitution-ii", "d-7m")
    ahead = first_allocation(moved(scenario, at=from_grid(30, 33)))
    astern = first_allocation(moved(scenario, at=from_grid(30, 47), facing=0))
    assert ahead.shields[4] < astern.shields[4]
    assert ahead.shields[1] == max(ahead.shields) > 0


def test_its_advice_names_the_better_roller_even_when_it_would_not_evade():
    view = TacticalBattle(build_scenario(prepare(["bridge-crew"]))).knowledge("red")
    ship = view.ships["iron-oath"]  # its captain's 62 beats its helmsman's 60
    ship.incoming = [[1, 1]]
    order = hire("officer", "1").dodge(view, ship)
    assert (order.turn, order.roller) == (0, "command")


def test_it_saves_torpedoes_for_better_odds_than_the_cadet_takes():
    _, told = fight(duel("reliant-i", "reliant-i"), seeds=30)

    def average_number(ship):
        throws = [t for e in said(told, "fires", ship) for t in e.throws if "Torpedo" in t.label]
        return sum(throw.needed for throw in throws) / len(throws)

    assert average_number("blue") > average_number("red") + 1


def test_it_ambushes_a_stronger_ship_from_under_its_cloak():
    _, told = fight(duel("v-11-1", "constitution-ii"))
    assert said(told, "cloaks")
    assert said(told, "drops its cloak")
    assert said(told, "fires")


class Lurker:
    """Cloaks, creeps away, and never fires."""

    def decide(self, view, decision):
        cadet = hire("cadet", "")
        order = cadet.decide(view, decision)
        ship = view.ships[decision.ship]
        if decision.kind == "power":
            order = type(order)(len(ship.weapons))
            order.cloak = ship.power() >= 15
            order.movement = 6 if ship.power() >= 21 else 0
        elif decision.kind == "cloak":
            order.on = True
        elif decision.kind == "move":
            order.steps = ["starboard-ahead" if view.phase == 1 else "ahead"] * (view.turn <= 2)
        return order


def test_it_hunts_down_a_foe_that_it_cannot_see():
    wins, told = fight(duel("constitution-ii", "v-8-1"), Lurker())
    assert said(told, "tracks")
    assert wins >= 9


def test_it_goes_round_a_planet_to_reach_its_enemy():
    scenario = duel("enterprise-i", "alamo-iii")
    scenario = moved(scenario, design=replace(scenario.ships[1].design, banks=()))
    planet = Body("Between", from_grid(30, 30), 5)
    area = replace(scenario.map, bodies=(planet,), solid=frozenset(disc(*planet.at, 5)))
    assert fight(replace(scenario, map=area), seeds=4)[0] == 4


@pytest.mark.parametrize(
    "goal",
    [Goal("escape", turn=2), Goal("survive", turn=4), Goal("reach", at=from_grid(5, 50), within=1)],
    ids=lambda goal: goal.kind,
)
def test_it_wins_by_its_goal_a_fight_that_it_could_not_win_by_force(goal):
    assert fight(duel("larson-vi", "enterprise-i"))[0] <= 2
    assert fight(duel("larson-vi", "enterprise-i", goal=goal))[0] >= 10


def test_it_uses_the_house_rules():
    _, told = fight(build_scenario(prepare(["bridge-crew"], None, {"late_refit": True})), seeds=30)
    for words in ("by reinforcement", "sensors read", "evasive manoeuvres", "integrity field"):
        assert said(told, words, "halcyon"), words
    volleys = said(told, "fires", "halcyon")
    assert any(sum(shot["weapon"] == "photon" for shot in e.facts["shots"]) > 2 for e in volleys)


def test_it_beats_the_cadet_under_the_base_rules_too():
    tally = match("d-7m", "d-7m", "officer", "cadet", range(60), "base")
    assert tally["first"] >= 0.65 * (tally["first"] + tally["second"])
