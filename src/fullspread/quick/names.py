"""The consoles, systems and shields."""

from typing import Final

COMMAND: Final = "command"
HELM: Final = "helm"
TACTICAL: Final = "tactical"
ENGINEERING: Final = "engineering"
SENSORS: Final = "sensors"
COMMUNICATIONS: Final = "communications"
MEDICAL: Final = "medical"
SECURITY: Final = "security"
TRANSPORTERS: Final = "transporters"

MAIN_CONSOLES: Final[tuple[str, ...]] = (COMMAND, HELM, TACTICAL, ENGINEERING, SENSORS)
SPARE_CONSOLES: Final[tuple[str, ...]] = (COMMUNICATIONS, MEDICAL, SECURITY, TRANSPORTERS)
CONSOLES: Final = MAIN_CONSOLES + SPARE_CONSOLES

MANOEUVRING: Final = "manoeuvring"
WEAPONS: Final = "weapons"
SHIELDS: Final = "shields"
LIFE_SUPPORT: Final = "life support"
RESERVE: Final = "reserve"

SYSTEMS: Final = (MANOEUVRING, WEAPONS, SHIELDS, SENSORS)  # those that can be damaged
BAYS: Final[tuple[str, ...]] = (MANOEUVRING, WEAPONS, SHIELDS, SENSORS, LIFE_SUPPORT, RESERVE)
SYSTEM_OF: Final = {HELM: MANOEUVRING, TACTICAL: WEAPONS, SENSORS: SENSORS}

FORE: Final = "fore"
AFT: Final = "aft"
FACINGS: Final[tuple[str, ...]] = (FORE, AFT)
HULL: Final = "hull"

FIGHTING: Final = "fighting"
DISABLED: Final = "disabled"
SURRENDERED: Final = "surrendered"
FLED: Final = "fled"
STATUSES: Final = (FIGHTING, DISABLED, SURRENDERED, FLED)

# Why a roll is made: for a console's action, freely against an enemy's, or again by Command.
ACTION: Final = "action"
FREE: Final = "free"
REROLL: Final = "reroll"

OPENING: Final = "opening"
PICKING: Final = "picking"
DAMAGE: Final = "damage"
LEFTOVER: Final = "leftover"  # a reroll that was never used becomes a Coordinate roll

# Q2.
STAGES: Final[tuple[str, ...]] = (
    OPENING,
    PICKING,
    COMMAND,
    MEDICAL,
    TRANSPORTERS,
    SECURITY,
    ENGINEERING,
    HELM,
    SENSORS,
    COMMUNICATIONS,
    TACTICAL,
    DAMAGE,
    LEFTOVER,
)
STAGE_NUMBERS: Final = {stage: number for number, stage in enumerate(STAGES)}


def other_facing(facing: str) -> str:
    return AFT if facing == FORE else FORE
