"""T11: the skill rolls that open a turn. T2: tactical advantage."""

from typing import Final

from fullspread.core.dice import Dice
from fullspread.core.events import SECRET
from fullspread.core.numbers import highest
from fullspread.tactical.crew import (
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    HELM,
    MEDICAL,
    NAVIGATION,
    SENSORS,
    TACTICAL,
)
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import Step

CREW_BENEFITS: Final[tuple[str, ...]] = (TACTICAL, ENGINEERING, NAVIGATION, COMMUNICATIONS)
OFFICER_BENEFITS: Final[tuple[str, ...]] = (*CREW_BENEFITS, SENSORS, HELM, MEDICAL)


class SkillRolls(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        if state.narrated:
            tell.turn_begins(state)
        for ship in state.fighting():
            roll_skills(state, dice, ship)


def roll_skills(state: State, dice: Dice, ship: Ship) -> None:
    rolls: dict[str, int] = {}
    for station in OFFICER_BENEFITS:
        stand_in = station == SENSORS and state.rules.weapons_lock  # H3: the crew rolls for it
        if stand_in or ship.officer(station) is not None:
            rolls[station] = dice.roll(100, ship.id, station, station)
            if rolls[station] <= ship.skill(station):
                ship.benefits.append(station)
    unclaimed = [station for station in CREW_BENEFITS if station not in rolls]
    crew_roll = dice.roll(100, ship.id, COMMAND, "crew efficiency") if unclaimed else 0
    if crew_roll <= ship.crew_efficiency():
        ship.crew_offers = unclaimed
    if state.narrated:
        tell.skill_rolls(state, ship, rolls, crew_roll)


class Advantage(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        rolls: list[tuple[Ship, int]] = []
        ships = state.fighting()
        state.advantage = _ranked(state, dice, ships, [ship.movement for ship in ships], rolls)
        if state.narrated:
            tell.advantage(state, rolls)


def _tie_breaker(state: State, ship: Ship) -> str:
    """Being asked to roll would give away a cloaked enemy's movement points."""
    return SECRET if state.views[ship.side].any_cloaked() else COMMAND


def _ranked(
    state: State, dice: Dice, ships: list[Ship], scores: list[int], rolls: list[tuple[Ship, int]]
) -> list[Ship]:
    """Best first. Ships that tie roll d100 + tactics among themselves, as often as it takes."""
    ranked: list[Ship] = []
    score = highest(scores, -1)
    while score >= 0:
        tied = [ships[i] for i in range(len(ships)) if scores[i] == score]
        if len(tied) > 1:
            faces = [
                dice.roll(100, ship.id, _tie_breaker(state, ship), "advantage") for ship in tied
            ]
            dice.settle()
            rolls += [(tied[i], faces[i]) for i in range(len(tied))]
            totals = [faces[i] + tied[i].skill(COMMAND) for i in range(len(tied))]
            tied = _ranked(state, dice, tied, totals, rolls)
        ranked.extend(tied)
        score = highest([lower for lower in scores if lower < score], -1)
    return ranked
