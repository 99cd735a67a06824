"""How the captains fare in mirror duels: python -m benchmarks.captains [DUELS] [SHIP ...]"""

import sys

from benchmarks.sparring import match

SCRIPTS = ["parker", "kiter", "runner"]
PAIRS = [("officer", foe) for foe in ["officer", "cadet", "random", *SCRIPTS]]
PAIRS += [("cadet", foe) for foe in SCRIPTS]


def main(duels="1000", *ships):
    count = int(duels)
    print("| Ship | Captains | First wins | Blue wins | Drawn | Turns |\n|---|---|---|---|---|---|")
    for ship in ships or ("constitution-ii", "d-7m", "reliant-i"):
        for first, second in PAIRS:
            tally = match(ship, ship, first, second, range(count))
            decided = max(1, count - tally["draws"])
            print(
                f"| {ship} | {first}, {second} | {tally['first'] / decided:.1%} "
                f"| {tally['blue'] / decided:.1%} | {tally['draws'] / count:.1%} "
                f"| {tally['turns'] / count:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
