"""The bundled scenarios, and how the computer's officer pursues each kind of goal."""

from dataclasses import replace

import pytest

from benchmarks.scenarios import outlook, playable
from fullspread.builds import current_build
from fullspread.captains.roster import admiral, hire
from fullspread.core.dice import KeyedDice, StreamDice
from fullspread.core.play import play
from fullspread.library.prospectus import Prospectus
from fullspread.library.setups import new_battle, prepare, scenarios
from tests.sweeps import thorough

SCENARIOS = scenarios()
needs_speed = pytest.mark.skipif(not current_build(), reason="it is too slow uncompiled")


def test_there_are_two_dozen_with_a_tutorial_and_every_kind_of_goal():
    tactical = [form for form in SCENARIOS.values() if form.game == "tactical"]
    assert (len(tactical), len(SCENARIOS)) == (19, 24)
    assert sorted(form.lesson for form in tactical if form.lesson and form.tips) == [1, 2, 3]
    sides = [side for form in SCENARIOS.values() for side in form.sides]
    assert len({goal.kind for side in sides for goal in side.goals}) == 8
    assert len({side.briefing for side in sides if side.briefing}) == len(sides)
    assert all(len(Prospectus(id, form).facts()) == 2 for id, form in SCENARIOS.items())


@needs_speed
@pytest.mark.parametrize(("id", "side"), playable())
def test_each_side_has_a_fair_chance_and_its_figures_are_current(id, side):
    listed = Prospectus(id, SCENARIOS[id]).sides[side]
    assert getattr(SCENARIOS[id], "lesson", 0) or 20 <= listed.wins <= 85
    assert outlook(id, side, 120, "test")[0]["wins"] == pytest.approx(listed.wins, abs=15)


@pytest.mark.parametrize("id", SCENARIOS)
def test_each_is_told_to_its_end_and_can_be_taken_up_at_any_turn(id):
    setup = prepare([id])
    battle, told = new_battle(setup), []

    def watch(events):
        told.extend(events)
        if any(event.kind == "turn" for event in events):
            assert battle.copy().to_data() == battle.to_data()

    crews = {side: hire("officer", side, setup["game"]) for side in battle.sides()}
    play(battle, crews, KeyedDice("1"), watch)
    assert told[-1].kind == "end"


@needs_speed
@pytest.mark.parametrize(
    "id", ["close-look", *thorough("grain-run", "needle", "far-side", "three-claims")]
)
def test_the_admiral_can_play_for_goals_too(id):
    battle = new_battle(prepare([id], None, {"turn_limit": 4}), False, False)
    crews = {side: admiral(side, effort=0.3) for side in battle.sides()}
    assert play(battle, crews, StreamDice("1"))[1] > 20


class Heedless:
    """An officer who has not read the briefing."""

    def __init__(self, game):
        self.officer = hire("officer", "", game)

    def decide(self, view, decision):
        side, view.side = view.side, replace(view.side, goals=())
        order = self.officer.decide(view, decision)
        view.side = side
        return order


@needs_speed
@pytest.mark.parametrize(
    ("id", "side"),
    [
        ("grain-run", "red"),  # destroy
        *thorough(("prize-court", "blue")),  # disable
        ("the-sieve", "blue"),  # escape
        ("close-look", "blue"),  # scan
        ("lifeboats", "blue"),  # reach
        ("cold-start", "blue"),
        ("mercy-run", "red"),
    ],
)
def test_an_officer_does_better_for_knowing_its_goals(id, side):
    setup = prepare([id])
    battles = 500 if id == "prize-court" else 100  # its gap is small, so 100 would hide it

    def percent_won(captain):
        won = 0
        for seed in map(str, range(battles)):
            battle = new_battle(setup, False, False)
            crews = {its: hire("officer", seed, setup["game"]) for its in battle.sides()}
            won += play(battle, crews | {side: captain}, StreamDice(seed))[0].winner == side
        return 100 * won / battles

    heedful = hire("officer", "", setup["game"])
    assert percent_won(heedful) >= percent_won(Heedless(setup["game"])) + 8
