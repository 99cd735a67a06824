"""Where the ladder and combat efficiency disagree: python -m benchmarks.outliers [DUELS]

Each outlier also meets the ship nearest to it on paper, under officers and then under admirals. If
the officer had a blind spot for it, the admirals would close the gap.
"""

import sys

from benchmarks.sparring import duel
from fullspread.captains.estimates import lore_of
from fullspread.forecast.ladder import ladder
from fullspread.forecast.pool import cores, pooled
from fullspread.forecast.reports import final, outlook
from fullspread.forecast.running import Trial
from fullspread.forecast.statistics import rank_correlation, ranks
from fullspread.library.setups import prepare

FAR = 9  # places


def punch(id):
    """Average damage dead ahead at range 4, times superstructure and one shield."""
    scenario = duel(id, id, "house")
    design = scenario.ships[0].design
    bow = lore_of(design, scenario.rules).full.average(4, 0)
    return bow * (design.superstructure + design.max_shield)


def main(duels="30"):
    with pooled(cores()) as pool:
        figures = final(ladder([], 20, 1, pool)).figures
        ships = figures["ships"]
        punches = [punch(ship["id"]) for ship in ships]
        by_punch = rank_correlation([ship["rating"] for ship in ships], punches)
        print(f"{figures['battles']:,} duels of {len(ships)} ships.", end=" ")
        print(f"Efficiency correlates {figures['correlation']:.3f}, and punch {by_punch:.3f}.\n")
        print("| Ship | Ladder | Efficiency | Punch | Against | Officers | Admirals |")
        print("|---" * 7 + "|", flush=True)
        far = [ship for ship in ships if abs(ship["rank"] - ship["efficiency_rank"]) >= FAR]

        def wins(pair, level, count):
            found = final(outlook(Trial(prepare(pair), [level]), count, 1, pool)).figures["wins"]
            return f"{found['blue'] / sum(found.values()):.0%}"

        for ship, place in zip(ships, ranks(punches), strict=True):
            if ship in far:
                usual = [other for other in ships if other not in far]
                peer = min(usual, key=lambda o: abs(o["efficiency_rank"] - ship["efficiency_rank"]))
                pair = [ship["id"], peer["id"]]
                places = f"{ship['rank']:.0f} | {ship['efficiency_rank']:.0f} | {place:.0f}"
                shares = f"{wins(pair, 'officer', 1000)} | {wins(pair, 'admiral', int(duels))}"
                print(f"| `{pair[0]}` | {places} | `{pair[1]}` | {shares} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
