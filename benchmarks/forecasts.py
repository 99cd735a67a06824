"""The engine beside catanatron, and forecasts as commands: python -m benchmarks.forecasts

It needs `pip install catanatron`, two idle cores, and Linux or macOS.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from catanatron import Color, Game, RandomPlayer

from benchmarks.fleets import fleet_action
from fullspread.builds import current_build
from fullspread.forecast.running import Series, Trial
from fullspread.library.setups import prepare

DUEL = "constitution-ii d-7m"
RUNS = 5
# A child's peak memory starts from its parent's, so a small process stands between.
LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def engine(names, battles, seed):
    """Battles a second and orders a battle, with the building of each and its tally."""
    series = Series(Trial(prepare(names)), seed)
    began = perf_counter()
    tally = series.play(range(battles))
    return battles / (perf_counter() - began), tally.orders / battles


def peer(run):
    """Actions a second. Its boards are built before the clock starts."""
    seeds = range(60 * run + 1, 60 * run + 61)
    games = [Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=n) for n in seeds]
    began = perf_counter()
    for game in games:
        game.play()
    return sum(len(game.state.actions) for game in games) / (perf_counter() - began)


def in_turn(folder):
    few = 1 if current_build() else 10
    sizes = {"A duel": (DUEL.split(), 3000), "`quick-skirmish`": (["quick-skirmish"], 5000)}
    sizes |= {f"{n} ships a side": ([fleet_action(folder, n)], 1000 // n) for n in (20, 100)}
    runs = {what: [] for what in sizes}
    actions = []
    for run in range(RUNS):
        actions.append(peer(run))
        for what, (names, battles) in sizes.items():
            runs[what].append(engine(names, battles // few, run))
    row("catanatron, two random players", f"{median(actions):,.0f} actions a second")
    for what, found in runs.items():
        pace, orders = (median(figures) for figures in zip(*found, strict=True))
        rate = median(pace * orders for pace, orders in found)
        battles = f"{pace:,.{int(pace < 10)}f} a second, of {orders:,.0f} orders each"
        times = f"{rate / median(actions):.1f} times catanatron"
        row(what, f"{battles}: {rate:,.0f} orders a second, or {times}")


def command(line):
    """Its seconds from start to finish, and the peak megabytes of its largest process."""
    run = Path(__file__).parent.parent / "run"
    words = [sys.executable, "-c", LAUNCHER, run, *line.split(), "--seed=1", "--json"]
    seconds, peak = map(float, subprocess.check_output(words).split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def commands():
    for line in (
        f"forecast {DUEL} --battles 10000",
        "forecast quick-skirmish --battles 10000",
        "forecast bridge-crew",
        "compare bridge-crew --vs-set H4=off",
        "balance bridge-crew --wins 70",
        "ladder",
    ):
        times = [command(line)[0] for _ in range(RUNS if line != "ladder" else 1)]
        row(f"`./run {line}`", f"{median(times):.1f} s, and {max(times):.1f} s at worst")
    (one, _), (two, long), (_, short) = (
        command(f"forecast {DUEL} --battles {battles} --jobs {jobs}")
        for battles, jobs in ((40_000, 1), (40_000, 2), (1000, 2))
    )
    row("40,000 duels", f"{one:.1f} s with one job and {two:.1f} s with two: {one / two:.2f} times")
    row("The largest process", f"{short:.0f} MB for 1,000 duels, and {long:.0f} MB for 40,000")


def main():
    print(f"| {'Compiled' if current_build() else 'Not compiled'} | Measured |\n|---|---|")
    with TemporaryDirectory() as folder:
        in_turn(Path(folder))
    if current_build():
        commands()


if __name__ == "__main__":
    main()
