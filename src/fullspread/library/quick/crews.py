"""A ship and its officers in the quick game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from fullspread.library.forms import Form, Name, no_repeats, one_of
from fullspread.quick import scenario
from fullspread.quick.names import CONSOLES, SYSTEMS
from fullspread.quick.scenario import MOST, MOST_DICE, MOST_SKILL

LOOKS = ("cruiser", "raider", "warbird", "cutter")

Console = Annotated[str, one_of(CONSOLES)]
DiceCount = Annotated[int, Field(ge=1, le=MOST_DICE)]
Skill = Annotated[int, Field(ge=-5, le=MOST_SKILL)]
Strength = Annotated[int, Field(ge=0, le=MOST)]


class CharacterForm(Form):
    name: Name
    station: Console
    dice: DiceCount
    skill: Skill
    skills: dict[Console, Skill] = {}
    shaken: bool = False


class DamageForm(Form):
    fore: Strength = 0
    aft: Strength = 0
    hull: Strength = 0
    salvos: int = Field(default=0, ge=0, le=20)
    systems: list[Annotated[str, one_of(SYSTEMS)]] = []

    def damage(self) -> scenario.Damage:
        systems = tuple(dict.fromkeys(self.systems))
        return scenario.Damage(self.fore, self.aft, self.hull, self.salvos, systems)


class CrewForm(Form):
    name: Name
    look: Annotated[str, one_of(LOOKS)] = "cruiser"
    dice: DiceCount = 3
    skill: Skill = 3
    fore: Strength = 100
    aft: Strength = 100
    hull: int = Field(default=40, ge=1, le=MOST)
    damage: DamageForm | None = None
    characters: list[CharacterForm] = Field(default=[], max_length=len(CONSOLES))

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        no_repeats("characters are named", [who.name for who in self.characters])
        no_repeats("characters have the station", [who.station for who in self.characters])
        if self.damage and self.damage.hull >= self.hull:
            raise ValueError(f"damage to the hull must be less than its {self.hull}")
        return self

    def deployment(self, id: str, side: scenario.Side, arrives: int = 1) -> scenario.Deployment:
        people = tuple(
            scenario.Person(who.name, who.station, who.dice, who.skill, who.skills, who.shaken)
            for who in self.characters
        )
        figures = self.dice, self.skill, self.fore, self.aft, self.hull
        damage = self.damage.damage() if self.damage else None
        return scenario.Deployment(
            id, self.name, side, self.look, *figures, people, damage, arrives
        )


STOCK_SHIP = "Meridian"
