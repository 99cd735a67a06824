"""Forecasts, from Python and from the command line."""

import os
import pty
import signal
import subprocess
import sys

import pytest

from fullspread.core.battle import Ending, Fate, Outcome
from fullspread.forecast.running import Series, Trial, forecast
from fullspread.forecast.statistics import interval
from fullspread.forecast.tally import Tally
from fullspread.library.setups import prepare
from tests.test_cli import run, value


@pytest.mark.parametrize(
    ("count", "of", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_intervals_are_wilsons(count, of, expected):
    assert interval(count, of) == pytest.approx(expected, abs=5e-5)


def test_a_tally_counts_harm_by_cause_and_post_and_tells_namesakes_apart():
    hit, breach, below = ("hit", "bridge"), ("breach", "bridge"), ("breach", "hull-1")
    tally = Tally()
    for winner, turns, death, wounds in [
        ("a", 2, below, [hit, below]),
        (None, 9, None, [hit, breach]),
        ("a", 4, None, []),
    ]:
        healed = Fate("Lee", "unhurt", None, [hit])
        ships = [
            Ending("One", "a", "fighting", [Fate("Kim", "", death, wounds), healed]),
            Ending("Two", "b", "disabled", [Fate("Kim", "unhurt", None, [])]),
        ]
        tally.count(Outcome(winner, turns, ""), 10, ships)
    figures = tally.figures(["a", "b"])
    assert (figures["wins"], figures["losses"]) == ({"a": 2, "b": 0}, {"a": 0, "b": 2})
    assert (figures["draws"], figures["orders"], figures["median_turns"]) == (1, 30, 4)
    risks = {name: (its["died"], its["wounded"]) for name, its in figures["characters"].items()}
    assert risks == {"Kim (One)": (1, 1), "Lee": (0, 3), "Kim (Two)": (0, 0)}
    kim = figures["characters"]["Kim (One)"]
    assert kim["deaths"] == {"by_cause": {"breach": 1}, "by_post": {"hull-1": 1}}
    assert kim["wounds"] == {"by_cause": {"breach": 1, "hit": 1}, "by_post": {"bridge": 1}}


@pytest.mark.parametrize("battle", ["bridge-crew", "tests/fixtures/quick-melee.toml"])
def test_a_seed_gives_the_same_figures_for_any_number_of_jobs_and_they_add_up(battle):
    one, two, other = (
        value(f"forecast {battle} --battles 30 {options}") | {"seconds": 0}
        for options in ("--seed 1 --jobs 1", "--seed 1 --jobs 2", "--seed 2 --jobs 1")
    )
    assert repr(one) == repr(two)
    assert one["orders"] != other["orders"]
    assert sum(one["wins"].values()) + one["draws"] == sum(one["turns"].values()) == 30
    assert {sum(fates.values()) for fates in one["ships"].values()} == {30}
    assert any(its["wounded"] for its in one["characters"].values())
    died = sum(its["died"] for its in one["characters"].values())
    assert (died > 0) == (battle == "bridge-crew")


def test_a_forecast_stopped_early_is_a_shorter_one():
    setup = prepare(["quick-skirmish"])
    early = next(tally for tally in forecast(setup, 10**9, "s") if tally.battles > 10)
    assert early == Series(Trial(setup), "s").play(range(early.battles))


def test_a_terminal_shows_progress_and_ctrl_c_gives_the_figures_so_far():
    ours, theirs = pty.openpty()
    line = "-m fullspread forecast quick-skirmish --battles 10000000 --jobs 2"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as command:
        os.close(theirs)
        shown = b""
        while b"crew wins" not in shown:
            shown += os.read(ours, 4096)
        command.send_signal(signal.SIGINT)
        assert b"The crew wins" in command.communicate(timeout=60)[0]
    os.close(ours)
    assert command.returncode == 0


def test_options_reach_the_forecast_and_people_are_told_who_played():
    line = "forecast quick-skirmish --battles 20 --seed 1 --jobs 1"
    assert value(f"{line} --set round_limit=1")["draws"] == 20
    assert value(f"{line} --captains random,officer")["wins"]["red"] > 16
    assert value(f"{line} --change meridian.skill=20")["wins"]["blue"] == 20
    told = run(f"{line} --captains cadet,officer").stdout
    for words in ("The crew: cadet, The raider: officer", "20 computer-played", "People play"):
        assert words in told


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("forecast quick-skirmish --battles 0", "--battles"),
        ("forecast quick-skirmish --jobs 0", "--jobs"),
        ("forecast quick-skirmish --captains ace", "'ace'"),
        ("forecast quick-skirmish --set H4=off", "tactical game only"),
        ("forecast bridge-crew --change Okonkwo", "--change takes"),
        ("forecast bridge-crew --change post=sickbay", "WHO.FIELD=VALUE"),
        ("forecast bridge-crew --change Kirk.post=sickbay", "'Kirk'"),
        ("forecast bridge-crew --change Captain.post=sickbay", "iron-oath/Captain Korrath"),
        ("forecast bridge-crew --change Okonkwo.post=galley", "emergency-bridge"),
        ("forecast bridge-crew --change Okonkwo.name=Kirk", "post, skill"),
        ("forecast bridge-crew --change red.crew_efficiency=101", "crew_efficiency"),
        ("forecast bridge-crew --change red.class=tests/fixtures/frail.toml", "no class"),
        ("compare bridge-crew", "--vs-set"),
        ("compare bridge-crew --vs quick-skirmish", "one game"),
        ("compare bridge-crew --vs tests/fixtures/melee.toml", "as many sides"),
        ("balance bridge-crew --wins 101", "--wins"),
        ("balance bridge-crew --death nan", "0 to 100%"),
        ("balance bridge-crew --side green", "blue, red"),
        ("balance bridge-crew --side red --enemy red", "blue, red"),
        ("ladder d-7m D-7M", "different ships"),
        ("ladder d-7m quick-skirmish", "quick game"),
        ("ladder d-7m tests/fixtures/quick-melee.toml", "quick game"),
        ("ladder d-7m d-7a --csv no/such/folder.csv", "no such folder"),
        ("ladder d-7m d-7a --csv - --json", "not both"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = run(line if "--jobs" in line else f"{line} --jobs 1")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
