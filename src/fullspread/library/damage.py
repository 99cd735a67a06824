"""The damage that a ship brings to a battle on the map."""

from typing import Annotated

from pydantic import Field

from fullspread.library.files import BadInput
from fullspread.library.forms import Form, Id, one_of
from fullspread.tactical import crew, scenario
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules
from fullspread.tactical.ship import Ship, system_ids
from fullspread.tactical.systems import MARKS_TO_DESTROY

Loss = Annotated[int, Field(ge=0, le=1000)]


def system_names(design: Design) -> dict[str, str]:
    """By id."""
    start = scenario.Deployment("", "", "", design, (0, 0), 0, 0, 0, False, ())
    return {system.id: system.name for system in Ship(start, Rules()).systems}


class DamageForm(Form):
    """A system that is `out` has one mark, unless `marks` gives it more."""

    superstructure: Loss = 0
    engines: list[Loss] = []
    casualties: int = Field(default=0, ge=0, le=99)
    marks: dict[Id, Annotated[int, Field(ge=1, le=MARKS_TO_DESTROY)]] = {}
    out: list[Id] = []
    breached: list[Annotated[str, one_of(crew.SECTIONS)]] = []

    def damage(self, name: str, design: Design) -> scenario.Damage:
        if fault := self._fault(design):
            raise BadInput(f"{name}: damage: {fault}.")
        breached = tuple(crew.SECTIONS.index(section) for section in dict.fromkeys(self.breached))
        losses = self.superstructure, tuple(self.engines), self.casualties
        return scenario.Damage(*losses, tuple(self.marks.items()), tuple(self.out), breached)

    def _fault(self, design: Design) -> str:
        engines, systems = list(design.engines), system_ids(design)
        if self.superstructure >= design.superstructure:
            return f"superstructure must be less than its class's {design.superstructure}"
        if self.engines and len(self.engines) != len(engines):
            return f"engines needs a figure for each of its {len(engines)}, with impulse last"
        if any(lost > full for lost, full in zip(self.engines, engines, strict=False)):
            return f"engines cannot lose more than they have, which is {engines}"
        if self.engines == engines:
            return "engines would leave it no power"
        for id in [*self.marks, *self.out]:
            if id not in systems:
                return f"it has no {id!r}. Its systems are {', '.join(systems)}"
        if any(id.startswith("weapon-") and marks > 2 for id, marks in self.marks.items()):
            return "a weapon is destroyed by 2 marks, and takes no more"
        return ""
