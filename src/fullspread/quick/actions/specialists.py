"""Q10: Communications, Medical, Security and Transporters."""

from typing import Final

from fullspread.core.goals import EXPECTED
from fullspread.core.words import counted
from fullspread.quick.actions.action import Action
from fullspread.quick.actions.sensors import AIM, MARKS
from fullspread.quick.knowledge import Contact, Knowledge
from fullspread.quick.names import (
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    FLED,
    MEDICAL,
    SECURITY,
    SURRENDERED,
    TACTICAL,
    TRANSPORTERS,
)
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Pick, Ship
from fullspread.quick.state import State


class Specialist(Action):
    def __init__(self, name: str, console: str, title: str) -> None:
        super().__init__(name, console, title, "Q10")

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.rules.specialist_difficulty


class ThroughAGap(Specialist):
    """Its target must have a shield at 0."""

    def __init__(self, name: str, console: str, title: str) -> None:
        super().__init__(name, console, title)
        self.aimed = True

    def targets(self, view: Knowledge, ship: Ship) -> list[Contact]:
        return [foe for foe in view.foes() if foe.exposed()]

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        return "" if self.targets(view, ship) else "It needs an enemy with a shield down."


class Jam(Specialist):
    def __init__(self) -> None:
        super().__init__("jam", COMMUNICATIONS, "Jam")
        self.aimed = True
        self.rungs = 3

    def about(self, rules: Rules) -> str:
        return "Takes from an enemy's Aim bonus."

    def gain(self, rules: Rules, grade: int) -> str:
        return f"-{grade}"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        theirs = state.by_id[attempt.target].now
        theirs.bonuses = [
            (console, target, reason, max(0, amount - grade) if reason == AIM.title else amount)
            for console, target, reason, amount in theirs.bonuses
        ]
        return f"Up to {grade} off its Aim." if grade else ""


class Demand(ThroughAGap):
    def about(self, rules: Rules) -> str:
        return "Beat their commander, and that ship gives up."

    def resisted_at(self, rules: Rules) -> str:
        return COMMAND

    def gain(self, rules: Rules, grade: int) -> str:
        return "surrender"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if grade:
            state.by_id[attempt.target].status = SURRENDERED
        return ""


class Treat(Specialist):
    def about(self, rules: Rules) -> str:
        return "Ends a shaken officer's penalty."

    def options(self, ship: Ship) -> list[str]:
        return [console for console in ship.consoles() if ship.officers[console].shaken]

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        return "" if self.options(ship) else "Nobody is shaken."

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if grade:
            ship.officers[attempt.option].shaken = False
        return "No longer shaken." if grade else ""


class Steady(Specialist):
    def about(self, rules: Rules) -> str:
        return f"+{rules.specialist_bonus} to one officer's roll."

    def options(self, ship: Ship) -> list[str]:
        others = [c for c in ship.consoles() if c not in (TACTICAL, MEDICAL, COMMAND)]
        return [TACTICAL, *others, COMMAND]

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        ship.officers[attempt.option].steadied = True
        return f"+{state.rules.specialist_bonus} to {attempt.option.capitalize()}."


class DamageControl(Specialist):
    def about(self, rules: Rules) -> str:
        return f"+{rules.specialist_bonus} to Engineering's roll."

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        ship.now.bonuses.append((ENGINEERING, "", "Damage control", state.rules.specialist_bonus))
        return f"+{state.rules.specialist_bonus} to Engineering."


class Raid(ThroughAGap):
    def about(self, rules: Rules) -> str:
        return "Board and damage a system. If you lose, you are shaken."

    def options(self, ship: Ship) -> list[str]:
        return list(MARKS)

    def adapt(self, ship: Ship, pick: Pick) -> bool:
        if TRANSPORTERS in ship.now.plan:
            pick.target = ship.now.beamed
        return bool(pick.target)

    def resisted_at(self, rules: Rules) -> str:
        return SECURITY

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        target = state.by_id[attempt.target]
        if not grade:
            ship.officers[attempt.roller].shake("failed raid")
            return "The leader is shaken."
        if attempt.option not in target.damaged:
            target.damaged.append(attempt.option)
        state.show(target)
        return ""


class BeamRaid(ThroughAGap):
    def about(self, rules: Rules) -> str:
        return "Puts Security's party aboard, for a raid this round."

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        if SECURITY not in ship.consoles():
            return "Nobody is at Security to lead it."
        return super().obstacle(view, ship, power)

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.now.beamed = attempt.target if grade else ""
        return ""


class BeamSurvivors(ThroughAGap):
    def about(self, rules: Rules) -> str:
        return "Takes people off a ship. The GM says who they are."

    def targets(self, view: Knowledge, ship: Ship) -> list[Contact]:
        near = [
            *view.contacts.values(),
            *[Contact(s) for s in view.ships.values() if s is not ship and s.status != EXPECTED],
        ]
        return [c for c in near if c.exposed() and c.status != FLED and c.id not in ship.rescued]

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        return (
            ""
            if self.targets(view, ship)
            else "It needs a ship with a shield down, not yet cleared."
        )

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if grade:
            ship.rescued.append(attempt.target)
        return ""


class BeamTeams(Specialist):
    def about(self, rules: Rules) -> str:
        hull, systems = rules.teams_factor * rules.repair_hull, rules.teams_factor
        return f"A Repair this round mends {hull} hull, or {counted(systems, 'system')}."

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.now.teams = grade > 0
        return ""


JAM: Final = Jam()
DEMAND: Final = Demand("demand", COMMUNICATIONS, "Demand surrender")
STEADY: Final = Steady("steady", MEDICAL, "Steady an officer")
TREAT: Final = Treat("treat", MEDICAL, "Treat")
DAMAGE_CONTROL: Final = DamageControl("damage-control", SECURITY, "Lead damage control")
RAID: Final = Raid("raid", SECURITY, "Raid")
BEAM_TEAMS: Final = BeamTeams("beam-teams", TRANSPORTERS, "Beam repair teams")
BEAM_RAID: Final = BeamRaid("beam-raid", TRANSPORTERS, "Beam a raid over")
BEAM_SURVIVORS: Final = BeamSurvivors("beam-survivors", TRANSPORTERS, "Beam survivors out")
