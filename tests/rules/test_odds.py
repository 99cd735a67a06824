"""The exact odds, against the rulebook modelled afresh in icepool."""

from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d10, d100

from fullspread.tactical.odds import Prospect, chart_shots, death_in_breach, prospects
from fullspread.tactical.orders import Evasion
from tests.rules.kit import CHART, PHASER, TORPEDO, duel, officers, power, shoot


def shot(number, damage, evasion=0, place=0, torpedo=False, blind=10):
    """The damage of one shot, as a die. T5, H7, H10 and H11."""
    grazing = torpedo and evasion > 0
    needed = number - evasion + (min(place, evasion) if grazing else 0)
    needed = min(max(needed, 0), 10, blind)

    def result(face):
        if face > needed:
            return 0
        return -(-damage // 2) if grazing and 2 * face > needed else damage

    return d10.map(result)


def chance(die):
    return Fraction((die > 0).quantity(True), die.denominator())


@pytest.mark.parametrize(
    ("dex", "end", "luc"),
    [(50, 60, 0), (50, 60, 40), (72, 35, 65), (30, 21, 99), (65, 6, 10), (80, 5, 55), (0, 99, 100)],
)
def test_the_chance_of_dying_in_a_breach(dex, end, luc):
    def attempt(state, dodged, injury):
        fate, left = state
        if fate != "inside" or left <= 5:
            return state
        return ("out", 0) if dodged else ("inside", left - injury)

    def collapse(state):
        return ("collapsed", 0) if state[0] == "inside" and state[1] <= 5 else state

    fates = icepool.Die([("inside", end)])
    for _ in range(3):
        fates = fates.map(collapse, star=False)
        fates = icepool.map(attempt, fates, d100 <= dex, 3 @ d10, star=False)
    results = {"inside": True, "collapsed": d100 > luc, "out": False}
    dead = fates.map(lambda state: results[state[0]], star=False)
    assert death_in_breach(dex, end, luc) == dead.probability(True)


def test_a_character_too_tough_to_collapse_dies_only_by_three_failures():
    assert death_in_breach(60, 99) == Fraction(2, 5) ** 3
    assert death_in_breach(100, 6) == 0


@pytest.mark.parametrize(("torpedo", "proximity"), [(False, False), (True, False), (True, True)])
def test_chart_shots(torpedo, proximity):
    spread = 4 if torpedo else 1
    for gap, evasion, evading in product((1, 2, 5, 10), (0, 1, 3, 7), (False, True)):
        number = CHART[gap - 1] + 2 * proximity - 5 * evading
        dice = [shot(number, 2, evasion, place, torpedo) for place in range(spread)]
        expected = [(10 * chance(die), 10 * die.probability(2)) for die in dice]
        assert chart_shots(CHART, gap, torpedo, proximity, spread, evasion, evading) == expected


def test_chart_shots_gives_the_rulebooks_spread():
    assert chart_shots(CHART, 2, True, spread=5, evasion=3) == [
        *[(6, 3), (7, 3), (8, 4)],
        *[(9, 4), (9, 4)],
    ]


@pytest.mark.parametrize("gap", [0, 11])
def test_there_is_no_chance_off_the_chart(gap):
    assert chart_shots(CHART, gap, True, True, spread=2) == [(0, 0), (0, 0)]


@pytest.mark.parametrize("skill", [None, 9, 63, 98], ids=lambda skill: f"blind {skill}")
@pytest.mark.parametrize(
    ("weapon", "charge", "fused"),
    [(PHASER, 4, False), (TORPEDO, 1, False), (TORPEDO, 4, False), (TORPEDO, 3, True)],
)
def test_a_shots_prospect(weapon, charge, fused, skill):
    torpedo = weapon == TORPEDO
    limit = d100.map(lambda roll: max(0, skill - roll) // 10) if skill else icepool.Die([10])
    for gap, evasion in product((1, 2, 7), (0, 3)):
        table = duel(gap, {"refit": True, "people": officers(tactical=skill or 50)})
        if skill:
            table.blue.sensors.take_hit(25)
        table.allocate(blue=power(weapons={weapon: charge}, proximity=[weapon] * fused))
        number = 11 - gap + 2 * fused
        damage = (5 if fused else 10) if torpedo else charge + max(0, 3 - gap)
        shots = [
            limit.map({n: shot(number, damage, evasion, i, torpedo, n) for n in limit.outcomes()})
            for i in range(charge if torpedo else 1)
        ]
        red = table.contact("blue", "red")
        prospect = Prospect(table.blue, table.blue.weapons[weapon], red, charge, evasion)
        assert (prospect.blind, prospect.damage) == (bool(skill), damage)
        assert prospect.chance == chance(shots[0])
        assert prospect.expected == sum(die.mean() for die in shots)


@pytest.mark.parametrize("crew", [10, 50, 73, 99])
def test_what_happens_lies_between_the_worst_and_best_prospects(crew):
    table = duel(blue={"crew": 45}, red={"crew": crew})
    table.allocate(blue=power(weapons={TORPEDO: 1}), red=power(movement=3))
    launcher, red = table.blue.weapons[TORPEDO], table.contact("blue", "red")
    assert [case.expected for case in prospects(table.blue, launcher, red, 1)] == [8, 8]
    table.evade(red=Evasion(True))
    worst, best = prospects(table.blue, launcher, red, 1)
    assert (worst.to_hit, best.to_hit) == (8 - 6, 8)
    played = Fraction(sum(table.damage_by_face(shoot(TORPEDO))), 10)
    assert worst.expected <= played <= best.expected
