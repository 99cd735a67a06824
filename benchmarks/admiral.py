"""The admiral against the officer: python -m benchmarks.admiral [DUELS]"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.fleets import fleet_action
from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.forecast.pool import cores
from fullspread.forecast.statistics import interval
from fullspread.forecast.workers import Workers
from fullspread.library.setups import new_battle, prepare

# Neither captain was tuned on any of these.
SHIPS = ["enterprise-i", "baker-ii", "l-9f", "k-22b", "v-27-1", "v-7-3", "ma-12d", "bh-2b"]


class Timed:
    def __init__(self, captain):
        self.captain = captain
        self.steps = defaultdict(list)

    def decide(self, view, decision):
        began = process_time()
        order = self.captain.decide(view, decision)
        self.steps[decision.id.rpartition(".")[0]].append(process_time() - began)
        return order


def fight(names, number):
    """The admiral takes each side in turn."""
    setup = prepare(names)
    battle = new_battle(setup, False, False)
    side = battle.sides()[number % 2]
    crews = {its: hire("officer", f"{number}{its}", setup["game"]) for its in battle.sides()}
    crews[side] = Timed(hire("admiral", str(number), setup["game"]))
    winner = play(battle, crews, StreamDice(f"{names[0][-14:]}{number}"))[0].winner
    result = "drawn" if winner is None else "won" if winner == side else "lost"
    return result, list(crews[side].steps.values())


def row(what, fights):
    results = Counter(result for result, _ in fights)
    steps = [step for _, its in fights for step in its]
    decisions = [seconds for step in steps for seconds in step]
    won, decided = results["won"], results["won"] + results["lost"]
    low, high = interval(won, decided)
    print(
        f"| {what} | {won / decided:.0%} ({low:.0%} to {high:.0%}) | {results['drawn']} of "
        f"{len(fights)} | {mean(decisions):.3f} s | {max(map(sum, steps)):.2f} s |",
        flush=True,
    )


def main(duels="60"):
    count = int(duels)
    print("| Battle | Admiral wins | Drawn | A decision | Longest step |\n|---|---|---|---|---|")
    with Workers(cores()) as pool, TemporaryDirectory() as folder:

        def series(what, names, count):
            fights = list(pool.map(fight, [names] * count, range(count)))
            row(what, fights)
            return fights

        row("All those", [each for s in SHIPS for each in series(f"`{s}`", [s, s], count)])
        series("`quick-skirmish`", ["quick-skirmish"], 4 * count)
        series("Ten a side", [fleet_action(Path(folder), 10, mirror=True)], count // 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
