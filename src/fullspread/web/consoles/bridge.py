"""The quick game's share of a seat's screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby, islice

from fullspread.core.dice import Roll
from fullspread.core.events import Data
from fullspread.quick import dials, names, rolling
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.improvised import SUBJECTS
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.narration.rolls import purpose
from fullspread.quick.orders import Actions
from fullspread.quick.prospects import Prospect, prospects
from fullspread.quick.ship import Attempt, Ship
from fullspread.web.consoles import cards, prompt, scene
from fullspread.web.consoles.spotlight import spotlight
from fullspread.web.moments import Moment, liveries


def scenery(setup: Data, view: Knowledge, inspected: str) -> Data:
    sides = [side["id"] for side in setup["scenario"]["sides"]]
    return {
        "scenario": setup["scenario"],
        "view": view,
        "inspected": inspected,
        "liveries": liveries(setup, view.side.id),
        "fleets": lambda: scene.fleets(view, sides),
        "spotlight": list,
        "names": names,
        "cards": cards,
    }


@dataclass
class Handful:
    """The dice that one roll lacks."""

    ship: Ship
    purpose: str
    rolls: list[Roll]
    attempt: Attempt | None  # for a console's action
    prospects: list[Prospect]


class Bridge(Moment):
    folder = "consoles"

    ACTIONS, SUBJECTS, TOTALS = ACTIONS, SUBJECTS, dials.TOTALS
    answers = staticmethod(prompt.answers)
    purpose = staticmethod(purpose)

    @cached_property
    def _scenery(self) -> Data:
        view: Knowledge = self.table.battle.knowledge(self.viewpoint)
        ships = list(view.ships.values())
        # The GM's hand is mostly wanted for the enemy.
        enemy = next((ship for ship in ships if not ship.start.side.players), None)
        found = scenery(self.table.setup, view, self.inspected)
        found["ship"] = enemy or next(iter(ships), None)
        if self.seat.role == "gm":
            found["spotlight"] = partial(spotlight, self.table)
        return found | {"hand": self.hand}

    def scenery(self) -> Data:
        return self._scenery

    def game_panels(self) -> dict[str, str]:
        moment, viewpoint = self.table.moment, self.viewpoint
        found = {
            "status": self.kept("consoles/status", (), moment),
            "pieces": self.kept("consoles/pieces", viewpoint, moment),
        }
        if self.seat.role == "viewscreen":
            return found | {
                "board": self.kept("consoles/board", self.seat.id, (moment, self.seating))
            }
        found["orders"] = self._orders()
        if self.shows_ships():
            found["ships"] = self.kept("consoles/ships", viewpoint, (moment, self.seating))
        return found

    def _orders(self) -> str:
        if self.outcome or self.rolls:
            return self.render("consoles/result" if self.outcome else "consoles/rolls")
        if self.hand:
            return self.order_panel(f"consoles/{self.hand.decision.kind}")
        return self.kept("consoles/idle", self.seat.id, (self.table.moment, self.seating))

    # What the templates ask for.

    def of_pick(
        self, order: Actions, console: str, *more: object, caller: Callable[[], str]
    ) -> str:
        """A console's cards, which most of the crew's picks leave as they were."""
        assert self.hand is not None
        pick = order.picks[console]
        picks = pick.action, pick.target, pick.option, order.picks[names.TACTICAL].target
        stamp = self.table.moment, picks, order.power, order.taken_over(), more
        return self.room.kept.get((self.seat.id, self.hand.decision.ship, console), stamp, caller)

    def handfuls(self) -> list[Handful]:
        found = []
        for (id, why), rolls in groupby(self.rolls, lambda roll: (roll.ship, roll.purpose)):
            view = self.table.battle.knowledge(self.table.seating.berths[id].side)
            ship = view.ships[id]
            attempt = rolling.upcoming(view, ship) if why == names.ACTION else None
            chances = prospects(view, ship, attempt) if attempt else []
            found.append(Handful(ship, why, list(rolls), attempt, chances))
        return found

    def types_totals(self) -> bool:
        """Whether the seat's last roll was given as a total."""
        return any(not event["throws"][0]["faces"] for event in self.own_news()[:1])

    def own_news(self) -> list[Data]:
        """The seat's latest roll, and what has been told of it since."""
        found: list[Data] = []
        for line in islice(reversed(self.lines), 100):
            event, facts = line.event, line.event["facts"]
            if facts.get("roller") in self.held.get(facts.get("ship"), ()):
                found.insert(0, event)
                if event["kind"] == "roll":
                    return found
        return []
