"""Every action. A console's first is always possible, and stands in for one that no longer is."""

from typing import Final

from fullspread.quick.actions import command, engineering, helm, sensors, specialists, tactical
from fullspread.quick.actions.action import Action
from fullspread.quick.actions.improvised import IMPROVISE
from fullspread.quick.names import CONSOLES

_ALL: Final[list[Action]] = [
    command.COORDINATE,
    command.HOLD_REROLL,
    command.TAKE_OVER,
    helm.DODGE,
    helm.ATTACK_RUN,
    helm.POSITION,
    helm.BREAK_OFF,
    tactical.PHASERS,
    tactical.TORPEDOES,
    tactical.COVERING_FIRE,
    engineering.EXTRA_POWER,
    engineering.REINFORCE,
    engineering.SHIFT,
    engineering.REPAIR,
    sensors.AIM,
    sensors.LOCATE,
    specialists.JAM,
    specialists.DEMAND,
    specialists.STEADY,
    specialists.TREAT,
    specialists.DAMAGE_CONTROL,
    specialists.RAID,
    specialists.BEAM_TEAMS,
    specialists.BEAM_RAID,
    specialists.BEAM_SURVIVORS,
    IMPROVISE,
]
ACTIONS: Final = {action.name: action for action in _ALL}
AT_CONSOLE: Final = {c: [action for action in _ALL if action.console == c] for c in CONSOLES}
