"""Finds the enemies' figures for each choice of a quick fight, and rewrites opposition.toml.

    python -m benchmarks.opposition

Run it after any change to the quick rules or the officer crew. With a compiled copy on PYTHONPATH
it takes about ten minutes on two cores, and otherwise five times as long.
"""

from bisect import bisect_left
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from benchmarks.fights import Results
from fullspread.library.quick.opposition import WINS, Fight, arrange
from fullspread.library.setups import set_up
from fullspread.quick.odds import average

FILE = Path(__file__).parent.parent / "src/fullspread/library/data/opposition.toml"
HEADING = """\
# The enemy, by damage option, attacks, rating and number of ships. `crews` has each ship's dice
# and skill. `rounds` is the median length of the fight. benchmarks/opposition.py writes this file.
"""

CREWS = sorted(product((2, 3, 4, 5), range(-1, 9)), key=lambda crew: average(crew[0]) + crew[1])
# A lone ship's shields outlast any one salvo. Several are each frailer, to keep the fight short.
SHIELDS = {1: (100, 110, 120, 90), 2: (60, 50, 40), 3: (50, 40, 30)}
HULL = {1: 40, 2: 30, 3: 20}


def fights():
    for damage, attacks, enemies, rating in product(
        ("fast", "margin"), ("plain", "opposed"), SHIELDS, WINS
    ):
        yield Fight(enemies=enemies, rating=rating, damage=damage, attacks=attacks)


def ladder(ships):
    """From the worst crews to the best, bettering one ship's at a time."""
    rungs = range(ships * (len(CREWS) - 1))
    return [[list(CREWS[(rung + n) // ships]) for n in reversed(range(ships))] for rung in rungs]


def tune(fight):
    wanted = WINS[fight.rating]

    def trial(crews, shields, count):
        enemy = {"crews": crews, "shields": shields, "hull": HULL[fight.enemies]}
        results = Results(set_up(arrange(fight, enemy=enemy)), count, f"tuning {count}")
        return enemy | {"rounds": results.median}, results.wins

    hopefuls, rungs = [], ladder(fight.enemies)
    for shields in SHIELDS[fight.enemies]:
        place = bisect_left(rungs, -wanted, key=lambda c, s=shields: -trial(c, s, 250)[1])
        hopefuls += [(crews, shields) for crews in rungs[max(0, place - 3) : place + 3]]
    for count, kept in ((500, 5), (2000, 2), (5000, 1)):
        tried = [(hopeful, *trial(*hopeful, count)) for hopeful in hopefuls]
        tried.sort(key=lambda found: abs(found[2] - wanted))
        hopefuls = [found[0] for found in tried[:kept]]
    _, enemy, wins = tried[0]
    print(f"{fight.row():<28}{wins:.1%} {enemy}", flush=True)
    return f"{fight.row()} = {{ {', '.join(f'{k} = {v}' for k, v in enemy.items())} }}\n"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        FILE.write_text(HEADING + "".join(pool.map(tune, fights())), encoding="utf-8")
