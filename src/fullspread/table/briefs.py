"""The admiral's work, in a form that another process can do."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fullspread.captains.roster import admiral, hire
from fullspread.core.battle import Decision
from fullspread.core.events import Data
from fullspread.core.orders import Parts
from fullspread.library.setups import new_battle

_log = logging.getLogger(__name__)


@dataclass
class Brief:
    """Some open decisions of a battle, each with a seed for the admiral. It holds no dice."""

    setup: Data
    snapshot: Data
    seeds: dict[str, str]

    def _cases(self) -> Iterator[tuple[Any, Decision, str]]:
        battle = new_battle(self.setup)
        battle.restore(self.snapshot)
        awaited = {decision.id: decision for decision in battle.awaiting()}
        for id, seed in self.seeds.items():
            yield battle.knowledge(awaited[id].side), awaited[id], seed

    def orders(self) -> list[Parts]:
        game, found = self.setup["game"], []
        for view, decision, seed in self._cases():
            try:
                order = admiral(seed, game).decide(view, decision)
            except Exception:
                _log.exception("The admiral failed at %s, and its officer decides", decision.id)
                order = hire("officer", seed, game).decide(view, decision)
            found.append(order.to_parts())
        return found

    def hint(self, stations: list[str]) -> tuple[Parts, tuple[int, int] | None]:
        view, decision, seed = next(self._cases())
        hint = admiral(seed, self.setup["game"]).hint(view, decision, stations)
        return hint.order.to_parts(), hint.foreseen
