"""What a table needs of a game, besides its Battle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fullspread.captains import standing
from fullspread.captains.officer import Officer
from fullspread.captains.quick import standing as quick_standing
from fullspread.captains.roster import hire
from fullspread.core.battle import Battle, Captain
from fullspread.core.events import Data
from fullspread.core.standing import Topic
from fullspread.library import amendments
from fullspread.library.setups import new_battle
from fullspread.tactical.knowledge import Knowledge


@dataclass(frozen=True)
class Game:
    new_battle: Callable[[Data], Battle]
    hire: Callable[[str, str], Captain]  # from a level and a seed
    topics: dict[str, Topic]
    weighty_topics: tuple[str, ...]  # those that usually wait for Command's word
    usual_standing: Callable[[str, Any, bool, bool], str]
    draw_up: Callable[[Data, Data], Data]
    amended: Callable[[Data, list[Data]], Data]
    arrival: Callable[[Any, str], Data]  # the act that brings in a ship, from its side's view
    hidden_hand: bool = False  # players never learn the enemy's secrets, or what the GM changed


def _arrival(view: Knowledge, ship: str) -> Data:
    plan = Officer("arrival").allocate(view, view.ships[ship])
    return {"kind": "arrive", "ship": ship, "parts": plan.to_parts()}


GAMES = {
    "tactical": Game(
        new_battle,
        hire,
        standing.TOPICS,
        standing.WEIGHTY_TOPICS,
        standing.usual,
        amendments.draw_up,
        amendments.amended,
        _arrival,
    ),
    "quick": Game(
        new_battle,
        partial(hire, game="quick"),
        quick_standing.TOPICS,
        (),
        quick_standing.usual,
        amendments.draw_up_quick,
        amendments.amended,
        lambda view, ship: {"kind": "arrive", "ship": ship},
        hidden_hand=True,
    ),
}
