from collections import Counter

import pytest

from fullspread.core.dice import KeyedDice, RollsNeeded, StreamDice, TypedDice
from fullspread.core.events import SECRET


@pytest.mark.parametrize("kind", [KeyedDice, StreamDice])
def test_successive_d10s_are_fair_and_independent(kind):
    dice = kind("fair")
    pairs = Counter(
        (dice.roll(10, "a", "helm", "test"), dice.roll(10, "a", "helm", "test"))
        for _ in range(20_000)
    )
    assert set(pairs) == {(a, b) for a in range(1, 11) for b in range(1, 11)}
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 148  # chi-squared, p = 0.001


def shots(dice, hidden_rolls=0):
    dice.begin(2, 1, "fire")
    for _ in range(hidden_rolls):
        dice.roll(10, "red", "sensors", "scan")
    return [dice.roll(100, "blue", "tactical", "to hit") for _ in range(6)]


def test_a_hidden_roll_never_shifts_a_public_one():
    assert shots(KeyedDice("seed"), hidden_rolls=3) == shots(KeyedDice("seed"))


def test_running_a_step_again_buys_no_fresh_roll():
    dice = KeyedDice("seed")
    assert shots(dice) == shots(dice) != shots(KeyedDice("another seed"))


def test_typed_rolls_are_asked_for_in_batches_by_owner():
    dice = TypedDice("seed", {("blue", "tactical")})
    shots(dice, hidden_rolls=2)
    with pytest.raises(RollsNeeded) as caught:
        dice.settle()
    (owner, rolls), *others = caught.value.by_owner.items()
    assert (owner, len(rolls), others) == (("blue", "tactical"), 6, [])

    with pytest.raises(ValueError, match="1 to 100, not 101"):
        dice.supply(rolls[0], 101)
    for face, roll in enumerate(rolls, 1):
        dice.supply(roll, face)
    assert shots(dice) == [1, 2, 3, 4, 5, 6]


def test_nobody_types_a_secret_roll():
    dice = TypedDice("seed", {("blue", SECRET)})
    dice.roll(10, "blue", SECRET, "mine")
    assert dice.lacking == []
