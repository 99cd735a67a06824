"""Goals as scenario files of either game give them."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from fullspread.core import goals
from fullspread.core.hexes import from_grid
from fullspread.library.forms import Form, Id, Place, Title, no_repeats

MAX_GOALS = 10

# What each kind can do with, besides `bonus` and `text`.
FIELDS = {
    goals.DESTROY: ("ships", "count"),
    goals.DISABLE: ("ships", "count"),
    goals.SURVIVE: ("ships", "count", "turn"),
    goals.ESCAPE: ("ships", "count", "turn"),
    goals.PROTECT: ("ships", "count"),
    goals.SCAN: ("ships", "count", "at", "within"),
    goals.REACH: ("ships", "count", "at", "within"),
    goals.POINTS: ("count",),
}


class GoalForm(Form):
    kind: Literal["destroy", "disable", "survive", "escape", "protect", "scan", "reach", "points"]
    ships: list[Id] = []
    count: int | None = Field(default=None, ge=1, le=100_000)
    turn: int | None = Field(default=None, ge=1, le=200)
    at: Place | None = None
    within: int = Field(default=0, ge=0, le=200)
    bonus: bool = False
    text: Title | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for field in ("ships", "count", "turn", "at", "within"):
            if getattr(self, field) and field not in FIELDS[self.kind]:
                raise ValueError(f"a goal of the kind {self.kind} takes no `{field}`")
        needed = {goals.SURVIVE: "turn", goals.REACH: "at", goals.SCAN: "within"}.get(self.kind)
        if needed and not getattr(self, needed):
            raise ValueError(f"a goal to {self.kind} needs `{needed}`")
        if self.kind == goals.SCAN and len(self.ships) + bool(self.at) != 1:
            raise ValueError("a goal to scan needs either `at`, or one of the enemy's `ships`")
        if self.kind in (goals.DESTROY, goals.DISABLE, goals.PROTECT) and not (
            self.ships or self.count
        ):
            raise ValueError(f"a goal to {self.kind} needs `ships` or a `count`")
        no_repeats("of the goal's ships are", self.ships)
        return self

    def goal(self) -> goals.Goal:
        at, ships = from_grid(*self.at) if self.at else (0, 0), tuple(self.ships)
        figures = self.count or 0, self.turn or 1, at, self.within
        return goals.Goal(self.kind, ships, *figures, self.bonus, self.text or "")


class QuickGoalForm(GoalForm):
    kind: Literal["destroy", "survive", "escape", "protect"]


def check_goals(sides: Sequence[Any]) -> None:
    """For either game's sides."""
    for side in sides:
        if all(ship.arrives > 1 for ship in side.ships):
            raise ValueError(f"{side.name} needs a ship that is there from the start")
        enemies = [ship for other in sides if other is not side for ship in other.ships]
        for goal in (form.goal() for form in side.goals):
            ships = {ship.id: ship for ship in (enemies if goal.is_hostile() else side.ships)}
            for id in goal.ships:
                if id not in ships:
                    whose = "an enemy ship" if goal.is_hostile() else "one of its ships"
                    raise ValueError(f"{side.name}'s goal names {id!r}, which is not {whose}")
                if goal.is_hostile() and ships[id].arrives > 1:
                    raise ValueError(f"{side.name}'s goal names {id!r}, whose coming is a secret")
            of_ships = goal.kind not in (goals.SCAN, goals.REACH, goals.POINTS)
            if of_ships and goal.count > len(goal.ships or ships):
                raise ValueError(f"{side.name}'s goal counts more ships than there are")
