"""Forecasts, from Python and from the command line."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fullspread.core.battle import Outcome
from fullspread.forecast.running import batches, forecast, play_batch
from fullspread.forecast.tally import Tally, interval
from fullspread.library.setups import prepare
from tests.test_cli import run, value


@pytest.mark.parametrize(
    ("count", "of", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_intervals_are_wilsons(count, of, expected):
    assert interval(count, of) == pytest.approx(expected, abs=5e-5)


def test_a_tally_counts_deaths_wounds_and_lengths_and_tells_namesakes_apart():
    tally = Tally()
    for winner, turns, end in [("a", 2, "dead"), (None, 9, "unconscious"), ("a", 4, "unhurt")]:
        ships = [
            {"name": "One", "status": "fighting", "characters": {"Kim": end, "Lee": "wounded"}},
            {"name": "Two", "status": "disabled", "characters": {"Kim": "unhurt"}},
        ]
        tally.count(Outcome(winner, turns, ""), 10, ships)
    figures = tally.figures(["a", "b"])
    assert (figures["wins"], figures["draws"], figures["orders"]) == ({"a": 2, "b": 0}, 1, 30)
    assert figures["median_turns"] == 4
    risks = {name: (its["died"], its["wounded"]) for name, its in figures["characters"].items()}
    assert risks == {"Kim (One)": (1, 1), "Lee": (0, 3), "Kim (Two)": (0, 0)}


@pytest.mark.parametrize("battle", ["bridge-crew", "tests/fixtures/quick-melee.toml"])
def test_a_seed_gives_the_same_figures_for_any_number_of_jobs_and_they_add_up(battle):
    one, two, other = (
        value(f"forecast {battle} --battles 60 {options}") | {"seconds": 0}
        for options in ("--seed 1 --jobs 1", "--seed 1 --jobs 2", "--seed 2 --jobs 1")
    )
    assert one == two
    assert one["orders"] != other["orders"]
    assert sum(one["wins"].values()) + one["draws"] == sum(one["turns"].values()) == 60
    assert {sum(fates.values()) for fates in one["ships"].values()} == {60}
    died = sum(its["died"] for its in one["characters"].values())
    assert (died > 0) == (battle == "bridge-crew")


def test_a_forecast_stopped_early_is_a_shorter_one_and_little_more_is_played():
    setup, levels = prepare(["quick-skirmish"]), {"blue": "officer", "red": "officer"}
    early = next(forecast(setup, 10**6, "s"))
    assert early == play_batch(setup, levels, "s", range(early.battles))

    class Counting(ThreadPoolExecutor):
        given = 0

        def submit(self, *work):
            self.given += 1
            return super().submit(*work)

    with Counting(1) as pool:
        assert next(batches(setup, levels, 10**6, "s", pool, 1)) == early
    assert pool.given == 3


def test_options_reach_the_forecast_and_people_are_told_who_played():
    line = "forecast quick-skirmish --battles 40 --seed 1 --jobs 1"
    assert value(f"{line} --set round_limit=1")["draws"] == 40
    assert value(f"{line} --captains random,officer")["wins"]["red"] > 35
    told = run(f"{line} --captains cadet,officer").stdout
    for words in ("blue: cadet, red: officer", "40 computer-played", "The crew wins", "Talon"):
        assert words in told


@pytest.mark.parametrize("options", ["--battles 0", "--jobs 0", "--captains ace", "--set H4=off"])
def test_bad_options_are_refused(options):
    assert run(f"forecast quick-skirmish {options}").exit_code == 2
