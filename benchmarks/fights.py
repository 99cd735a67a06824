"""Many computer-played quick fights."""

from itertools import product
from statistics import median

from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.library.quick.scenarios import build_scenario
from fullspread.library.setups import prepare
from fullspread.quick.battle import QuickBattle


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
        scenario = build_scenario(setup)
        sides = [side.id for side in scenario.sides]
        self.rounds, self.endings, self.orders, won = [], [], 0, 0
        for number in range(count):
            battle = QuickBattle(scenario, narrated=False)
            crews = {
                side: hire(level, f"{seed}/{number}/{side}", "quick")
                for side, level in zip(sides, levels, strict=True)
            }
            outcome, orders = play(battle, crews, StreamDice(f"{seed}/{number}"))
            self.rounds.append(outcome.turns)
            self.endings.append(battle.state.ships[-1].status)
            self.orders += orders
            won += outcome.winner == sides[0]
        self.wins = won / count
        self.median = median(self.rounds)

    def within(self, rounds):
        return sum(length <= rounds for length in self.rounds) / len(self.rounds)
