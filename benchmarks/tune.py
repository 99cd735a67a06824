"""Searches for a better Doctrine, and prints it: python -m benchmarks.tune [GENERATIONS]

The method is cross-entropy search over mirror duels against the scripted foes, the cadet and the
officer as it stands. Run it on a compiled build (scripts/compile.py); it plays about 14,000 duels
a generation.
"""

import math
import random
import re
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.sparring import match
from fullspread.captains.doctrine import Doctrine
from fullspread.captains.officer import Officer

SOURCE = Path(__file__).parent.parent / "src/fullspread/captains/doctrine.py"
NAMES = re.findall(r"self\.(\w+) = ", SOURCE.read_text(encoding="utf-8"))
SHARES = {"flank_trust", "present_risk"}  # which cannot pass 1
SHIPS = ["constitution-ii", "d-7m", "reliant-i"]
FURTHER_SHIPS = ["loknar-ii", "d-10d", "v-11-5", "chandley-i"]
DUELS = {"parker": 20, "officer": 24, "cadet": 16, "kiter": 4}


def value_of(name, log):
    return min(1.0, math.exp(log)) if name in SHARES else math.exp(log)


def fitness(logs, first_seed):
    doctrine = Doctrine()
    for name, value in zip(NAMES, logs, strict=True):
        setattr(doctrine, name, value_of(name, value))
    officer = partial(Officer, doctrine=doctrine)
    score = 0.0
    for ship in [*SHIPS, FURTHER_SHIPS[first_seed // 1000 % len(FURTHER_SHIPS)]]:
        for foe, duels in DUELS.items():
            seeds = range(first_seed, first_seed + duels)
            tally = match(ship, ship, officer, foe, seeds)
            score += tally["first"] + 0.2 * tally["draws"] - 0.02 * tally["turns"]
        # Against itself, it should finish in about four turns and seldom draw.
        tally = match(ship, ship, officer, officer, range(first_seed, first_seed + 60))
        score -= 0.15 * max(0, tally["turns"] - 4.2 * 60) + 2.5 * tally["draws"]
    return score / 4 / sum(DUELS.values())


def main(generations="20"):
    chance = random.Random(1)
    means = [math.log(getattr(Doctrine(), name)) for name in NAMES]
    spreads = [0.2] * len(NAMES)
    for generation in range(int(generations)):
        tries = [list(map(chance.gauss, means, spreads, strict=True)) for _ in range(28)]
        with ProcessPoolExecutor() as pool:
            scores = list(pool.map(partial(fitness, first_seed=100_000 + 1000 * generation), tries))
        best = [logs for _, logs in sorted(zip(scores, tries, strict=True))[-7:]]
        for i, column in enumerate(zip(*best, strict=True)):
            means[i] += 0.7 * (statistics.mean(column) - means[i])
            spreads[i] = max(0.1, 0.7 * spreads[i] + 0.3 * statistics.stdev(column))
        values = {
            name: round(value_of(name, mean), 2) for name, mean in zip(NAMES, means, strict=True)
        }
        print(f"{statistics.mean(scores):.3f} {max(scores):.3f} {values}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
