"""Each game's share of the pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fullspread.core.events import Data
from fullspread.table.replay import Replay
from fullspread.web.chair import chair, chart
from fullspread.web.chair import duties as chair_duties
from fullspread.web.chair import hints as chair_hints
from fullspread.web.chair import report as chair_report
from fullspread.web.consoles import bridge, scene
from fullspread.web.consoles import duties as console_duties
from fullspread.web.consoles import hints as console_hints
from fullspread.web.consoles import report as console_report
from fullspread.web.documents import Section
from fullspread.web.moments import Moment


@dataclass(frozen=True)
class Front:
    moment: type[Moment]
    scene: str  # the name of its script and its style sheet
    duties: dict[str, str]
    scenery: Callable[[Data, Any, str], Data]  # from a set-up, a view and the ship inspected
    effects: Callable[[list[Data]], list[Data]]
    report: Callable[[Replay], list[Section]]
    # A hint in one line, from a view, the ship, its order, the stations and what is foreseen.
    reason: Callable[[Any, Any, Any, list[str], tuple[int, int] | None], str]


_FRONTS = {
    "tactical": Front(
        chair.Chair,
        "map",
        chair_duties.DUTIES,
        chair.scenery_alone,
        chart.effects,
        chair_report.after_action,
        chair_hints.reason,
    ),
    "quick": Front(
        bridge.Bridge,
        "bridge",
        console_duties.DUTIES,
        bridge.scenery,
        scene.effects,
        console_report.after_action,
        console_hints.reason,
    ),
}


def front_of(setup: Data) -> Front:
    return _FRONTS[setup["game"]]
