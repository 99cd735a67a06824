"""The exact chances of a roll that has yet to be made, as far as its own side can know them."""

from fractions import Fraction
from typing import Final

from fullspread.quick import odds
from fullspread.quick.actions.action import CERTAIN, Action
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.helm import DODGE, POSITION
from fullspread.quick.actions.tactical import COVERING_FIRE, Attack
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import HELM, PICKING, TACTICAL
from fullspread.quick.ship import Attempt, Ship

_MOST_SHOWN: Final = 5


class Prospect:
    """Outcomes from worst to best, under a condition. If they are `whole`, they add up to 1."""

    def __init__(self, condition: str, outcomes: list[tuple[str, Fraction]], whole: bool) -> None:
        self.condition = condition
        self.outcomes = outcomes
        self.whole = whole


def prospects(view: Knowledge, ship: Ship, attempt: Attempt) -> list[Prospect]:
    """An enemy's rating is secret, so an opposed roll is reckoned against the crew's own."""
    action, rules = ACTIONS[attempt.action], view.rules
    number = action.number(ship, attempt.console)
    resisted = action.resisted_at(rules)
    opposed = not ship.officers[attempt.console].difficulty
    if resisted and opposed:
        return [_against_equal(ship, attempt, resisted, "Against a crew like ours")]
    if action is DODGE and number == CERTAIN:
        return [_totals(attempt)]
    margins = {worth + attempt.total - number: p for worth, p in odds.values(attempt.dice).items()}
    if action is POSITION and opposed:
        contested = _against_equal(ship, attempt, HELM, "Contested by a Helm like ours")
        return [_graded(ship, action, f"Uncontested, needs {number}", margins), contested]
    if not isinstance(action, Attack) or (rules.opposed_attacks and not opposed):
        return [_graded(ship, action, f"Needs {number}", margins), *_braved(ship, attempt, number)]
    if view.stage == PICKING:
        steady = _graded(ship, action, f"If it does not dodge, needs {number}", margins)
        return [steady, _dodged(ship, attempt, number, 1)]
    if action.veiled(view, attempt.target):
        return [_dodged(ship, attempt, number, 0)]
    return [_graded(ship, action, f"Needs {number}", margins)]


def _braved(ship: Ship, attempt: Attempt, number: int) -> list[Prospect]:
    """Where failure is likely, how far courage would go."""
    courage = ship.officers[attempt.roller].courage
    if not courage or 3 * odds.chance(attempt.dice, attempt.total, number) > 2:
        return []
    chance = odds.chance(attempt.dice, attempt.total + courage, number)
    return [Prospect(f"With up to {courage} courage", [("success", chance)], False)]


def _graded(ship: Ship, action: Action, condition: str, margins: dict[int, Fraction]) -> Prospect:
    harms = isinstance(action, Attack) and action is not COVERING_FIRE
    shares: dict[str, Fraction] = {}
    for margin in sorted(margins):
        label = "miss" if action.console == TACTICAL else "fails"
        if margin >= 0:
            grade = action.grade(ship.rules, margin, 0)
            label = f"does {grade}" if harms else action.gain(ship.rules, grade)
            label = "success" if action is DODGE and ship.rules.opposed_attacks else label
        if margins[margin]:
            shares[label] = shares.get(label, Fraction(0)) + margins[margin]
    outcomes = list(shares.items())
    if len(outcomes) > _MOST_SHOWN:
        rest = outcomes[_MOST_SHOWN - 1 :]
        outcomes[_MOST_SHOWN - 1 :] = [(f"{rest[0][0]}+", sum([s for _, s in rest], Fraction(0)))]
    return Prospect(condition, outcomes, True)


def _equal(ship: Ship, attempt: Attempt, console: str) -> dict[int, Fraction]:
    like = ship.officers[console]
    return odds.margins(attempt.dice, like.dice, attempt.total - like.skill)


def _against_equal(ship: Ship, attempt: Attempt, console: str, condition: str) -> Prospect:
    return _graded(ship, ACTIONS[attempt.action], condition, _equal(ship, attempt, console))


def _dodged(ship: Ship, attempt: Attempt, number: int, least: int) -> Prospect:
    if ship.rules.opposed_attacks:
        return _against_equal(ship, attempt, HELM, "If it dodges like our Helm")
    hits = [
        (f"+{bonus}", odds.chance(attempt.dice, attempt.total, number + bonus))
        for bonus in range(least, DODGE.rungs + 1)
    ]
    return Prospect("To hit, if its dodge adds", hits, False)


def _totals(attempt: Attempt) -> Prospect:
    reach = [odds.chance(attempt.dice, attempt.total, total) for total in (7, 10, 13)]
    bands = [1 - reach[0], reach[0] - reach[1], reach[1] - reach[2], reach[2]]
    labels = ["under 7", "7-9", "10-12", "13+"]
    return Prospect("Your total", [(labels[i], bands[i]) for i in range(4) if bands[i]], True)
