"""Q9: ships leave the fight, and the battle ends."""

from fullspread.core import goals
from fullspread.core.battle import Outcome
from fullspread.core.dice import Dice
from fullspread.quick import modifiers, odds, rolling
from fullspread.quick.names import COMMAND, DISABLED, FLED, SURRENDERED
from fullspread.quick.narration import harm as tell
from fullspread.quick.ship import Ship
from fullspread.quick.state import State


def after_damage(state: State, dice: Dice) -> None:
    fighting = state.fighting()
    if all(ship.hull <= 0 for ship in fighting):
        survivor = _survivor(state, dice, fighting)
        survivor.hull = 1
        state.show(survivor)
        tell.holds_together(state, survivor)
    take_stock(state)
    if state.outcome is None:
        for ship in state.fighting():
            if ship.now.breaking_off:
                ship.status, ship.left_in_round = FLED, state.round
        take_stock(state)


def _survivor(state: State, dice: Dice, ships: list[Ship]) -> Ship:
    least = max([ship.hull for ship in ships])
    tied = [ship for ship in ships if ship.hull == least]
    tied = [ship for ship in tied if ship.start.side.players] or tied
    if len({ship.side for ship in tied}) == 1:
        return tied[0]
    rolled = [(ship, modifiers.for_free_roll(ship, COMMAND)) for ship in tied]
    rolling.throw(state, dice, rolled)
    winner, best = rolled[0]
    for ship, attempt in rolled[1:]:
        if odds.contest(attempt.total, attempt.drama, best.total, best.drama, False) >= 0:
            winner, best = ship, attempt
    return winner


def take_stock(state: State, round_over: bool = False) -> None:
    """Tell of each ship that has left the fight or come back, and end it if it is decided."""
    news = ""
    for ship in state.ships:
        if ship.hull <= 0 and ship.fighting():
            ship.status = DISABLED
        ship.hull = max(0, ship.hull)
        contact = state.contacts[ship.id]
        if contact.status != ship.status:
            contact.status, ship.attempts = ship.status, []
            news = tell.status(state, ship)
    if state.has_goals:
        _judge_goals(state, news, round_over)
        return
    standing: str | None = None
    for ship in state.ships:
        if ship.fighting():
            if standing is not None and standing != ship.side:
                return
            standing = ship.side
    end_battle(state, standing, news)


def _judge_goals(state: State, news: str, round_over: bool) -> None:
    for progress in state.progress:
        for index, goal in enumerate(progress.goals):
            if progress.standings[index] != goals.MET:
                done, hopes = _reckon(state, progress.side, goal, round_over)
                progress.done[index], progress.standings[index] = done, goal.standing(done, hopes)
    present = [ship.side for ship in state.fighting()]
    time_is_up = round_over and state.round >= state.rules.round_limit
    if (decided := goals.verdict(state.progress, present, time_is_up)) is not None:
        end_battle(state, decided[0], f"{news} {decided[1]}".strip())


def _reckon(state: State, side: str, goal: goals.Goal, round_over: bool) -> tuple[int, int]:
    """How many ships count toward a goal, and how many more still might."""
    ships = [s for s in state.ships if (s.side != side) == goal.is_hostile() and goal.covers(s.id)]
    beaten = sum(1 for ship in ships if ship.status in (DISABLED, SURRENDERED))
    hopes = sum(1 for ship in ships if ship.fighting() or ship.status == goals.EXPECTED)
    if goal.kind == goals.DESTROY:
        return beaten, hopes
    if goal.kind == goals.PROTECT:
        return len(ships) - beaten, 0
    if goal.kind == goals.ESCAPE:
        return sum(1 for s in ships if s.status == FLED and s.left_in_round >= goal.turn), hopes
    if round_over and state.round >= goal.turn:
        return sum(1 for ship in ships if ship.fighting()), 0
    return 0, hopes


def end_battle(state: State, winner: str | None, reason: str) -> None:
    state.outcome = Outcome(winner, state.round, reason, goals.grade(state.progress, winner))
    for ship in state.ships:
        ship.attempts = []
    tell.ended(state, state.outcome)
