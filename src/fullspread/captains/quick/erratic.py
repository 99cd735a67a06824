"""A crew that picks any legal action, and keeps every console powered."""

from fullspread.captains.quick.crew import Crew
from fullspread.quick.actions.catalogue import AT_CONSOLE
from fullspread.quick.actions.command import TAKE_OVER
from fullspread.quick.actions.helm import BREAK_OFF
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import BAYS, ENGINEERING, RESERVE
from fullspread.quick.orders import Actions
from fullspread.quick.ship import Attempt, Pick, Ship


class Erratic(Crew):
    def _any(self, choices: list[str]) -> str:
        return choices[self.whims.below(len(choices))] if choices else ""

    def pick(self, view: Knowledge, ship: Ship, console: str, order: Actions) -> Pick:
        if console == ENGINEERING:
            source = max(BAYS, key=lambda bay: order.power[bay] + int(bay == RESERVE))
            if order.power[source] + int(source == RESERVE) > 1:
                order.power[source] -= 1
                order.power[self._any(list(BAYS))] += 1
        possible = [
            action
            for action in AT_CONSOLE[console]
            if action is not BREAK_OFF
            and not (action is TAKE_OVER and ship.people)
            and not action.obstacle(view, ship, order.power)
        ]
        action = possible[self.whims.below(len(possible))]
        targets = [contact.id for contact in action.targets(view, ship)] if action.aimed else []
        return Pick(action.name, self._any(targets), self._any(action.options(ship)))

    def courage(self, ship: Ship, attempt: Attempt) -> int:
        place = self.whims.below(len(attempt.offers) + 1)
        return attempt.offers[place - 1][0] if place else 0

    def rerolls(self, ship: Ship, attempt: Attempt) -> bool:
        return self.whims.below(2) == 0
