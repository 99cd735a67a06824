"""Q1's exact chances, against icepool and against the engine's own rolls."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from icepool import Die, d6

from fullspread.quick import modifiers, odds, rolling
from fullspread.quick.prospects import prospects
from fullspread.quick.ship import Pick
from tests.quick.rules.kit import do, duel, officer


@cache
def handful(dice):
    """Of (what the dice are worth, the Drama Die)."""
    others = d6.highest(dice - 1) if dice > 1 else None

    def after(drama):
        if drama == 6:
            worth = 6 + (d6 if others is None else others)
        else:
            worth = Die([drama]) if others is None else others.map(lambda best: max(best, drama))
        return worth.map(lambda value: (value, drama))

    return d6.map(after)


def shares(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("dice", "skill", "row"),
    [
        (1, 2, "5/6 1/3 5/36 1/18"),
        (3, 2, "215/216 19/27 35/216 5/54"),
        (4, 4, "1 80/81 671/1296 13/81"),
    ],
)
def test_the_chances_are_those_of_the_table(dice, skill, row):
    assert [odds.chance(dice, skill, n) for n in (4, 7, 10, 13)] == [*map(Fraction, row.split())]


@pytest.mark.parametrize("dice", range(1, 8))
def test_every_chance_agrees_with_icepool(dice):
    worth = handful(dice).marginals[0]
    for skill, target in product((-3, 0, 2, 5), range(-4, 21)):
        assert odds.chance(dice, skill, target) == (worth + skill).probability(">=", target)
    assert odds.average(dice) == pytest.approx(float(worth.mean()))


@pytest.mark.parametrize("dice", range(1, 8))
def test_every_opposed_margin_agrees_with_icepool(dice):
    """A tie that is lost counts as -1."""
    for theirs, lead in product(range(1, 8), (-2, 0, 3)):
        expected = Counter()
        pairs = product(shares(handful(dice)).items(), shares(handful(theirs)).items())
        for ((worth, drama), share), ((other, their_drama), their_share) in pairs:
            expected[worth + lead - other or -(drama < their_drama)] += share * their_share
        assert {by: p for by, p in odds.margins(dice, theirs, lead).items() if p} == expected


def every_roll(dice):
    for faces in product(range(1, 7), repeat=dice):
        if faces == (6,):
            yield from (((6, more), Fraction(1, 36)) for more in range(1, 7))
        else:
            yield faces, Fraction(1, 6**dice)


def shown(table):
    view = table.battle.knowledge("blue")
    found = prospects(view, table.blue, rolling.upcoming(view, table.blue))
    return [dict(prospect.outcomes) for prospect in found]


def enumerated(table, read, *rolls):
    """Plays the rest of the round once for every way that the (script key, dice) can fall."""
    start, found = table.battle.to_data(), Counter()
    for fall in product(*[every_roll(dice) for _, dice in rolls]):
        table.battle.restore(start)
        table.log, table.asked, share = [], [], Fraction(1)
        for (key, _), (faces, chance) in zip(rolls, fall, strict=True):
            table.dice.script[key] = faces
            share *= chance
        found[read(table.resume())] += share
    return found


def damage(table):
    return f"does {table.lost('red')}" if table.lost("red") else "miss"


def assisted(table):
    return f"+{table.bonus('tactical')}" if table.bonus("tactical") else "fails"


def worked(action):
    return lambda table: "success" if table.succeeded(action) else "fails"


@pytest.mark.parametrize(
    ("console", "deed", "dice", "read", "settings"),
    [
        ("tactical", do("phasers"), 1, damage, {}),
        ("tactical", do("phasers"), 3, damage, {}),
        ("tactical", do("torpedoes"), 2, damage, {}),
        ("tactical", do("phasers"), 2, damage, {"fast_damage": True}),
        ("tactical", do("torpedoes"), 1, damage, {"fast_damage": True}),
        ("sensors", do("aim"), 1, assisted, {}),
        ("sensors", do("aim"), 3, assisted, {}),
        ("helm", do("attack-run"), 2, assisted, {}),
        ("sensors", do("locate", None, "weapons"), 2, worked("locate"), {}),
        ("helm", do("position", None, "their aft"), 2, worked("position"), {}),
        ("command", do("coordinate", None, "helm"), 1, worked("coordinate"), {}),
    ],
)
def test_the_chances_shown_are_those_of_every_roll_played_out(console, deed, dice, read, settings):
    table = duel(officer(console, dice), courage=0, **settings).play(console, **{console: deed})
    promised = shown(table)[0]
    assert promised == enumerated(table, read, (("blue", console, "action"), dice))


def test_the_chances_shown_count_modifiers_and_lump_the_best_hits_together():
    table = duel(officer("tactical", 2, 3), courage=0).play("tactical", sensors=10)
    (promised,) = shown(table)

    def lumped(table):
        return "does 40+" if table.lost("red") >= 40 else damage(table)

    assert promised == enumerated(table, lumped, (("blue", "tactical", "action"), 2))


@pytest.mark.parametrize(("bonus", "dodge"), [(0, 3), (2, 7), (4, 13)])
def test_the_chance_to_hit_is_shown_for_each_dodge(bonus, dodge):
    table = duel(courage=0).play("tactical", red={"helm": do("dodge", dodge)})
    (promised,) = shown(table)
    played = enumerated(table, worked("phasers"), (("blue", "tactical", "action"), 2))
    assert promised[f"+{bonus}"] == played["success"]


def test_a_dodges_chances_are_those_of_every_roll_played_out():
    table = duel(courage=0).play("helm", helm=do("dodge"))
    (promised,) = shown(table)

    def gained(table):
        text = table.result("dodge").text
        return next((f"+{n}" for n in range(1, 5) if f"need {n} more" in text), "fails")

    assert promised == enumerated(table, gained, (("blue", "helm", "action"), 2))


@pytest.mark.parametrize(
    ("console", "deed", "theirs", "read"),
    [
        ("sensors", do("aim"), "free", assisted),
        ("helm", do("position", None, "their aft"), "action", worked("position")),
    ],
)
@pytest.mark.parametrize("power", [{}, {"manoeuvring": 2}, {"sensors": 2}])
def test_opposed_chances_are_exact_against_a_like_crew(console, deed, theirs, read, power):
    crew = {"characters": [officer(console, 1)]}
    table = duel(blue=crew, red=crew, opposed_attacks=True, courage=0)
    table.play(console, power=power, red={console: deed}, **{console: deed})
    promised = shown(table)[-1]
    rolls = (("blue", console, "action"), 1), (("red", console, theirs), 1)
    assert promised == enumerated(table, read, *rolls)


def test_the_chances_shown_while_picking_allow_for_each_dodge():
    table = duel().play("picking")
    attack = modifiers.for_action(
        table.blue, "tactical", Pick("phasers", "red"), table.blue.power, ""
    )
    steady, dodged = prospects(table.battle.knowledge("blue"), table.blue, attack)
    total = handful(2).marginals[0] + 2
    assert dict(steady.outcomes)["miss"] == total.probability("<", 7)
    assert dodged.outcomes == [(f"+{n}", total.probability(">=", 7 + n)) for n in range(1, 5)]


def test_the_chance_with_courage_is_that_of_spending_it_all():
    table = duel().play("sensors", sensors=do("locate", None, "weapons"))
    assert shown(table)[1] == {"success": (handful(2).marginals[0] + 2 + 3).probability(">=", 10)}
