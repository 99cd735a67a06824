"""What computer-played quick fights come to: python -m benchmarks.quick

The seeds are not those that benchmarks/opposition.py tunes on.
"""

from concurrent.futures import ProcessPoolExecutor
from time import perf_counter

from benchmarks.fights import Results, mirror, options
from benchmarks.opposition import fights
from fullspread.library.quick.crews import CharacterForm, CrewForm
from fullspread.library.quick.opposition import Fight, arrange
from fullspread.library.setups import prepare, set_up
from fullspread.quick.names import SPARE_CONSOLES

COUNT = 2000
SEED = "figures"


def line(job):
    label, setup, levels = job
    found = Results(setup, COUNT, SEED, levels)
    return (
        f"{label:<58} wins {found.wins:6.1%}, median {found.median:2} rounds, "
        f"longest {max(found.tally.lengths):3}, within 40 {found.within(40):.1%}"
    )


def jobs():
    officers = ("officer", "officer")
    yield "quick-skirmish", prepare(["quick-skirmish"]), officers
    for settings in options():
        name = " ".join(name for name, on in settings.items() if on) or "by margin"
        yield f"mirror, {name}", mirror(settings), officers
        free = mirror(settings | {"reinforcing_ties_power": False})
        yield f"mirror, {name}, free reinforcing", free, officers
    for levels in [("officer", "cadet"), ("officer", "random"), ("cadet", "random")]:
        yield f"mirror, {' against '.join(levels)}", mirror({}), levels
    for fight in fights():
        yield fight.row(), set_up(arrange(fight)), officers
    even = Fight(damage="fast")
    yield "fast-plain-even-1, the crew as cadets", set_up(arrange(even)), ("cadet", "officer")
    more = [CharacterForm(name=c, station=c, dice=3, skill=3) for c in SPARE_CONSOLES]
    nine = set_up(arrange(even, CrewForm(name="Nine", characters=more)))
    yield "fast-plain-even-1, nine consoles", nine, officers


if __name__ == "__main__":
    began = perf_counter()
    skirmishes = Results(prepare(["quick-skirmish"]), COUNT, SEED)
    seconds = perf_counter() - began
    orders = skirmishes.tally.orders / seconds
    print(f"One core: {COUNT / seconds:,.0f} fights, {orders:,.0f} orders a second")
    with ProcessPoolExecutor() as pool:
        for text in pool.map(line, jobs()):
            print(text, flush=True)
