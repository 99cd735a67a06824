"""Scenario files: the format, its checks, and the engine's Scenario from one."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fullspread.core.hexes import COMPASS, Hex, disc, from_grid
from fullspread.library.damage import DamageForm
from fullspread.library.forms import (
    Form,
    Id,
    Level,
    Name,
    Place,
    Players,
    Prose,
    Settings,
    Title,
    no_repeats,
    one_of,
)
from fullspread.library.goals import MAX_GOALS, GoalForm, check_goals
from fullspread.tactical import crew, scenario
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules

MAX_SHIPS = 500


Rating = Annotated[int, Field(ge=0, le=100)]


def _hex(place: list[int]) -> Hex:
    return from_grid(place[0], place[1])


class CharacterForm(Form):
    name: Name
    station: Annotated[str, one_of(crew.SKILLS)] | None = None
    skill: Rating = 0
    dex: Rating
    luc: Rating
    end: int = Field(ge=1, le=200)
    post: Annotated[str, one_of(crew.POSTS)] = crew.BRIDGE
    wounds: int = Field(default=0, ge=0)

    @model_validator(mode="after")
    def _skilled(self) -> Self:
        if self.station and "skill" not in self.model_fields_set:
            raise ValueError(f"{self.name} needs a skill, for {crew.SKILLS[self.station]}")
        if self.wounds >= self.end:
            raise ValueError(f"{self.name}'s wounds must be less than their end")
        return self

    def person(self) -> scenario.Person:
        station = self.station or ""
        return scenario.Person(
            self.name, station, self.skill, self.dex, self.luc, self.end, self.post, self.wounds
        )


class CrewForm(Form):
    """What a ship takes from one battle to the next."""

    name: Name
    design: str = Field(alias="class")
    crew_efficiency: Rating = 50
    late_refit: bool = False
    damage: DamageForm | None = None
    characters: list[CharacterForm] = Field(default=[], max_length=30)

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        no_repeats("characters are named", [c.name for c in self.characters])
        no_repeats("characters have the station", [c.station for c in self.characters if c.station])
        return self


class ShipForm(CrewForm):
    id: Id
    at: Place
    facing: Annotated[str, one_of(COMPASS)]
    warp_speed: int = Field(default=0, ge=0, le=10)
    arrives: int = Field(default=1, ge=1, le=200)
    worth: int | None = Field(default=None, ge=0, le=10_000)

    def deployment(self, side: str, design: Design) -> scenario.Deployment:
        return scenario.Deployment(
            id=self.id,
            name=self.name,
            side=side,
            design=design,
            at=_hex(self.at),
            facing=COMPASS.index(self.facing),
            crew_efficiency=self.crew_efficiency,
            warp_speed=self.warp_speed,
            late_refit=self.late_refit,
            people=tuple(character.person() for character in self.characters),
            arrives=self.arrives,
            worth=design.superstructure if self.worth is None else self.worth,
            damage=self.damage.damage(self.name, design) if self.damage else None,
        )


class ArrivalForm(ShipForm):
    """A ship that the GM has added to a battle under way."""

    side: Id


class SideForm(Form):
    id: Id
    name: Name
    briefing: Prose = ""
    captain: Level = "officer"
    playable: bool = True
    goals: list[GoalForm] = Field(default=[], max_length=MAX_GOALS)
    exits: list[Annotated[str, one_of(scenario.EDGES)]] = Field(default=[], max_length=4)
    mines: list[Place] = []
    ships: list[ShipForm] = Field(min_length=1, max_length=MAX_SHIPS)

    def side(self) -> scenario.Side:
        goals = tuple(goal.goal() for goal in self.goals)
        mines = tuple(_hex(place) for place in self.mines)
        return scenario.Side(self.id, self.name, self.briefing, goals, mines, tuple(self.exits))


class MoonForm(Form):
    name: Name
    at: Place


class PlanetForm(MoonForm):
    radius: int = Field(default=1, ge=1, le=10)


class MapForm(Form):
    width: int = Field(default=60, ge=2, le=200)
    height: int = Field(default=60, ge=2, le=200)
    planets: list[PlanetForm] = Field(default=[], max_length=20)
    moons: list[MoonForm] = Field(default=[], max_length=100)
    asteroids: list[Place] = []

    def map(self) -> scenario.Map:
        bodies = [scenario.Body(p.name, _hex(p.at), p.radius) for p in self.planets]
        bodies += [scenario.Body(moon.name, _hex(moon.at), 0) for moon in self.moons]
        solid = frozenset(at for body in bodies for at in disc(*body.at, body.radius))
        rocks = frozenset(_hex(place) for place in self.asteroids)
        return scenario.Map(self.width, self.height, tuple(bodies), solid, rocks)


Lesson = Literal[
    "power", "cloak", "sensors", "evasion", "move", "fire", "dodge", "rescue", "repair"
]


class ScenarioForm(Form):
    title: Title
    game: Literal["tactical"] = "tactical"
    summary: Prose = ""
    players: Players | None = None
    lesson: int = Field(default=0, ge=0, le=99)
    rules: Id = "house"
    settings: Settings = {}
    tips: dict[Lesson, Prose] = {}
    map: MapForm = MapForm()
    sides: list[SideForm] = Field(min_length=2, max_length=12)

    def ships(self) -> list[ShipForm]:
        return [ship for side in self.sides for ship in side.ships]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        ships = self.ships()
        if len(ships) > MAX_SHIPS:
            raise ValueError(f"a scenario may have {MAX_SHIPS} ships at most")
        no_repeats("sides have the id", [side.id for side in self.sides])
        no_repeats("ships have the id", [ship.id for ship in ships])
        no_repeats("ships are named", [ship.name for ship in ships])
        self._check_places()
        check_goals(self.sides)
        return self

    def _check_places(self) -> None:
        area = self.map.map()
        places = [(ship.name, ship.at) for ship in self.ships()]
        places += [("an asteroid", at) for at in self.map.asteroids]
        places += [("a mine", at) for side in self.sides for at in side.mines]
        goals = [(goal, goal.at) for side in self.sides for goal in side.goals if goal.at]
        places += [("a goal", at) for _, at in goals]
        surveyed = [at for goal, at in goals if goal.within]  # a planet will do
        for what, at in places:
            if not area.holds(*_hex(at)):
                raise ValueError(f"{what} at {at} is off the {area.width} by {area.height} map")
            if not (area.passable(*_hex(at)) or (what == "a goal" and at in surveyed)):
                raise ValueError(f"{what} at {at} is inside a planet or moon")
        holders: dict[Hex, str] = {}
        for side in self.sides:
            for ship in side.ships:
                if holders.setdefault(_hex(ship.at), side.id) != side.id:
                    raise ValueError(f"{ship.name} at {ship.at} shares a hex with an enemy")

    def scenario(self, designs: dict[str, Design], rules: Rules) -> scenario.Scenario:
        ships = tuple(
            ship.deployment(side.id, designs[ship.design])
            for side in self.sides
            for ship in side.ships
        )
        sides = tuple(side.side() for side in self.sides)
        return scenario.Scenario(self.title, rules, self.map.map(), sides, ships)
