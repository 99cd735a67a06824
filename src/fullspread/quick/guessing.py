"""Builds a fight that fits one side's knowledge, with guesses for all that the side cannot see."""

from typing import Final

from fullspread.core.battle import Battle
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.quick import snapshot
from fullspread.quick.battle import QuickBattle
from fullspread.quick.knowledge import WHOLE, Contact, Knowledge
from fullspread.quick.names import FACINGS, PICKING
from fullspread.quick.scenario import Deployment, Scenario, Side
from fullspread.quick.ship import Ship

_USUAL_SHIELD: Final = 100
_USUAL_HULL: Final = 40


def _left(grade: int, full: int, dice: StreamDice) -> int:
    """A figure that has this grade."""
    if grade in (0, WHOLE):
        return full if grade else 0
    return min(full - 1, (grade - 1) * full // 3 + 1 + dice.below(full // 3))


class Guesser:
    """Guesses at the moment when actions are picked. Enemies are rated as `like` is.

    Only the ships in `cast` take part. Each guess is a snapshot of its one `battle`.
    """

    def __init__(self, view: Knowledge, like: Ship, cast: list[str]) -> None:
        own = [ship for ship in view.ships.values() if ship.id in cast]
        self.contacts = [contact for contact in view.others if contact.id in cast]
        players = not view.side.players
        sides = {c.side: Side(c.side, "", "", players, players) for c in self.contacts}
        figures = like.dice, like.skill, _USUAL_SHIELD, _USUAL_SHIELD, _USUAL_HULL
        ships = [ship.start for ship in own]
        ships += [Deployment(c.id, c.name, sides[c.side], "", *figures, ()) for c in self.contacts]
        scenario = Scenario("", view.rules, (view.side, *sides.values()), tuple(ships))
        self._battle = QuickBattle(scenario, False)
        self.battle: Battle = self._battle
        self.state = self._battle.state
        self.state.round, self.state.stage = view.round, PICKING
        for ship in own:
            twin = self.state.by_id[ship.id]
            snapshot.load_ship(twin, snapshot.save_ship(ship))
            twin.ideas = {}
            for officer in twin.officers.values():
                officer.difficulty = 0  # the GM's secret
        self.state.muster()
        self.known = self._battle.to_data()

    def guess(self, dice: StreamDice) -> Data:
        snapshot.load(self.state, self.known)
        for contact in self.contacts:
            self._harm(self.state.by_id[contact.id], contact, dice)
        return self._battle.to_data()

    def _harm(self, ship: Ship, contact: Contact, dice: StreamDice) -> None:
        for facing in FACINGS:
            ship.shields[facing] = _left(contact.shields[facing], _USUAL_SHIELD, dice)
        ship.hull = max(1, _left(contact.hull, _USUAL_HULL, dice))
        ship.taken = 2 * _USUAL_SHIELD + _USUAL_HULL - sum(ship.shields.values()) - ship.hull
        ship.status, ship.damaged = contact.status, list(contact.damaged)
        ship.salvos = max(0, ship.salvos - dice.below(self.state.round))
        for officer in ship.officers.values():
            officer.courage = max(0, officer.courage - dice.below(self.state.round))
