"""T11: what Medical may do with a successful roll."""

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder
from fullspread.tactical.crew import MEDICAL, SECTIONS, Character
from fullspread.tactical.narration import people as tell
from fullspread.tactical.orders import Allocation
from fullspread.tactical.settings import percent_up
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def patients(ship: Ship) -> list[Character]:
    """Those whom treatment could help, worst first."""
    hurt = [c for c in ship.characters if 0 < c.end < c.person.end and not c.lost]
    return sorted(hurt, key=lambda character: character.end)


def posts_at_risk(ship: Ship) -> list[str]:
    manned = [c.post for c in ship.characters if c.end > 0 and not c.lost]
    return [section for section in SECTIONS if section in manned]


def check(ship: Ship, plan: Allocation) -> None:
    if (plan.treat or plan.stand_by) and MEDICAL not in ship.benefits:
        raise IllegalOrder("Medical has not earned its benefit this turn.")
    if plan.treat and plan.stand_by:
        raise IllegalOrder("Medical can treat someone or stand by, not both.")
    if plan.treat and plan.treat not in [c.person.name for c in patients(ship)]:
        raise IllegalOrder("Only someone wounded, and not mortally, can be treated.")
    if plan.stand_by and plan.stand_by not in SECTIONS:
        raise IllegalOrder("Medical can stand by the bridge, engineering or a hull section.")


def treat(state: State, dice: Dice, ship: Ship) -> None:
    for patient in patients(ship):
        if patient.person.name == ship.allocation.treat:
            faces = dice.handful(ship.rules.treatment_dice, ship.id, MEDICAL, "treatment")
            patient.end = min(patient.person.end, patient.end + sum(faces))
            if state.narrated:
                tell.treated(state, ship, patient, faces)


def casualties(ship: Ship, percent: int) -> int:
    """What a hit costs the crew, once Medical has done what it can."""
    plan = ship.allocation
    if MEDICAL in ship.benefits and not (plan.treat or plan.stand_by):
        return percent_up(percent, ship.rules.medical_percent)
    return percent


def injure(ship: Ship, character: Character, faces: list[int], cause: str) -> int:
    harm = sum(faces)
    if MEDICAL in ship.benefits and ship.allocation.stand_by == character.post:
        harm = percent_up(harm, ship.rules.stand_by_percent)
    character.end -= harm
    if harm:
        character.suffer(cause)
    return harm
