"""A crew that flies straight at the enemy, and mends what is plainly broken."""

from fullspread.captains.quick.crew import Crew
from fullspread.quick import picking
from fullspread.quick.actions.engineering import REPAIR
from fullspread.quick.actions.helm import ATTACK_RUN, DODGE, OUR_AFT, POSITION
from fullspread.quick.actions.specialists import TREAT
from fullspread.quick.actions.tactical import TORPEDOES
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import AFT, ENGINEERING, FORE, HELM, MEDICAL, TACTICAL
from fullspread.quick.orders import Actions
from fullspread.quick.ship import Attempt, Pick, Ship


class Cadet(Crew):
    def pick(self, view: Knowledge, ship: Ship, console: str, order: Actions) -> Pick:
        if console == HELM and ship.shields[FORE]:
            return Pick(ATTACK_RUN.name)
        if console == HELM:
            return Pick(POSITION.name, "", OUR_AFT) if ship.shields[AFT] else Pick(DODGE.name)
        if console == TACTICAL and ship.salvos:
            return Pick(TORPEDOES.name)
        if console == ENGINEERING and ship.damaged:
            return Pick(REPAIR.name, "", ship.damaged[0])
        if console == MEDICAL and TREAT.options(ship):
            return Pick(TREAT.name, "", TREAT.options(ship)[0])
        return picking.usual_pick(ship, console)

    def courage(self, ship: Ship, attempt: Attempt) -> int:
        return attempt.offers[0][0] if attempt.failed else 0
