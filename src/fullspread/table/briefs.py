"""The admiral's work, in a form that another process can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fullspread.captains.roster import admiral
from fullspread.core.battle import Decision
from fullspread.core.events import Data
from fullspread.core.orders import Parts
from fullspread.library.setups import new_battle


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
        return [
            admiral(seed, self.setup["game"]).decide(view, decision).to_parts()
            for view, decision, seed in self._cases()
        ]

    def hint(self, stations: list[str]) -> tuple[Parts, tuple[int, int] | None]:
        view, decision, seed = next(self._cases())
        hint = admiral(seed, self.setup["game"]).hint(view, decision, stations)
        return hint.order.to_parts(), hint.foreseen
