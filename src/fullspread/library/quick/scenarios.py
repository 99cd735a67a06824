"""Quick scenarios: the format, the set-up, and the engine's Scenario from one."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from fullspread.core.events import Data
from fullspread.library.forms import (
    Form,
    Id,
    Level,
    Name,
    Players,
    Prose,
    Settings,
    Title,
    fill,
    no_repeats,
)
from fullspread.library.goals import MAX_GOALS, QuickGoalForm, check_goals
from fullspread.library.quick.crews import CrewForm
from fullspread.quick import scenario
from fullspread.quick.settings import Rules

MAX_SHIPS = 100


class ShipForm(CrewForm):
    id: Id
    arrives: int = Field(default=1, ge=1, le=200)


class ArrivalForm(ShipForm):
    """A ship that the GM has added to a battle under way."""

    side: Id


class SideForm(Form):
    id: Id
    name: Name
    briefing: Prose = ""
    captain: Level = "officer"
    players: bool = False
    playable: bool = True
    fights_on: bool = False
    goals: list[QuickGoalForm] = Field(default=[], max_length=MAX_GOALS)
    ships: list[ShipForm] = Field(min_length=1, max_length=MAX_SHIPS)


class QuickScenarioForm(Form):
    title: Title
    game: Literal["quick"]
    summary: Prose = ""
    players: Players | None = None
    rules: Id = "house"
    settings: Settings = {}
    sides: list[SideForm] = Field(min_length=2, max_length=12)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        ships = [ship for side in self.sides for ship in side.ships]
        if len(ships) > MAX_SHIPS:
            raise ValueError(f"a quick scenario may have {MAX_SHIPS} ships at most")
        no_repeats("sides have the id", [side.id for side in self.sides])
        no_repeats("ships have the id", [ship.id for ship in ships])
        no_repeats("ships are named", [ship.name for ship in ships])
        check_goals(self.sides)
        return self


def build_scenario(setup: Data) -> scenario.Scenario:
    form = fill(QuickScenarioForm, setup["scenario"], "the scenario")
    sides = {
        side.id: scenario.Side(
            side.id,
            side.name,
            side.briefing,
            side.players,
            side.fights_on,
            tuple(goal.goal() for goal in side.goals),
        )
        for side in form.sides
    }
    ships = [
        ship.deployment(ship.id, sides[side.id], ship.arrives)
        for side in form.sides
        for ship in side.ships
    ]
    for given in setup.get("arrivals", []):
        late = fill(ArrivalForm, given, "the new ship")
        ships.append(late.deployment(late.id, sides[late.side]))
    settings: dict[str, Any] = setup["settings"]
    return scenario.Scenario(form.title, Rules(**settings), tuple(sides.values()), tuple(ships))
