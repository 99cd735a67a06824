"""Many computer-played quick fights."""

from itertools import product

from fullspread.forecast.running import Series, Trial
from fullspread.library.setups import prepare


def options():
    """Each damage option with each kind of attack, as settings."""
    for fast, opposed in product((True, False), (False, True)):
        yield {"fast_damage": fast, "opposed_attacks": opposed}


def mirror(settings, fights_on=True):
    """Two crews of 3 dice + 3, neither with courage."""
    setup = prepare(["quick-skirmish"], None, settings)
    for side in setup["scenario"]["sides"]:
        side |= {"players": False, "fights_on": fights_on}
        side["ships"][0] |= {"dice": 3, "skill": 3}
    return setup


class Results:
    """`wins` is the first side's share of all the fights."""

    def __init__(self, setup, count, seed="", levels=("officer", "officer")):
        sides = [side["id"] for side in setup["scenario"]["sides"]]
        self.tally = Series(Trial(setup, levels), seed).play(range(count))
        self.wins = self.tally.winners[sides[0]] / count
        self.median = self.tally.length(0.5)

    def within(self, rounds):
        ended = [count for length, count in self.tally.lengths.items() if length <= rounds]
        return sum(ended) / self.tally.battles
