"""How the captains fare in mirror duels: python -m benchmarks.captains [DUELS] [SHIP ...]"""

import sys
import time

from benchmarks.sparring import match

PAIRS = [("officer", foe) for foe in ("officer", "cadet", "random", "parker", "kiter")]
PAIRS += [("cadet", "parker"), ("cadet", "kiter")]


def main(duels="1000", *ships):
    count = int(duels)
    print("| Ship | Captains | First wins | Blue wins | Drawn | Turns | Orders | Duels a second |")
    print("|---|---|---|---|---|---|---|---|")
    for ship in ships or ("constitution-ii", "d-7m", "reliant-i"):
        for first, second in PAIRS:
            start = time.perf_counter()
            tally = match(ship, ship, first, second, range(count))
            rate = count / (time.perf_counter() - start)
            decided = max(1, count - tally["draws"])
            print(
                f"| {ship} | {first}, {second} | {tally['first'] / decided:.1%} "
                f"| {tally['blue'] / decided:.1%} | {tally['draws'] / count:.1%} "
                f"| {tally['turns'] / count:.1f} | {tally['orders'] / count:.0f} | {rate:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
