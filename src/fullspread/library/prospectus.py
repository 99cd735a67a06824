"""What the lists say of a scenario, before anyone plays it."""

from dataclasses import dataclass

from fullspread.core.events import Data
from fullspread.core.words import counted
from fullspread.library.files import bundled
from fullspread.library.setups import AnyScenario

_DIFFICULTIES = ((75, "easy"), (55, "fair"), (40, "even"), (0, "hard"))


@dataclass
class Outlook:
    """For one side, in percent. `death` is the worst risk among its characters, if it has any."""

    wins: int
    loses_a_ship: int
    death: int | None = None

    def difficulty(self) -> str:
        return next(word for least, word in _DIFFICULTIES if self.wins >= least)

    def in_words(self) -> str:
        death = "" if self.death is None else f", risk of death up to {self.death}%"
        risk = f"loses a ship {self.loses_a_ship}%{death}"
        return f"{self.difficulty().capitalize()}: wins {self.wins}%, {risk}"


class Prospectus:
    """Only bundled scenarios have been forecast, by `benchmarks/scenarios.py`."""

    def __init__(self, id: str, form: AnyScenario) -> None:
        self.form = form
        figures = bundled("outlooks.toml").get(id, {})
        self.turns: int | None = figures.get("turns")
        self.sides = {side: Outlook(**its) for side, its in figures.get("sides", {}).items()}

    def facts(self) -> list[str]:
        found = []
        if self.form.players:
            fewest, most = self.form.players
            found.append(
                counted(most, "player") if fewest >= most else f"{fewest} to {most} players"
            )
        if self.turns:
            found.append(
                f"about {counted(self.turns, 'round' if self.form.game == 'quick' else 'turn')}"
            )
        return found

    def to_data(self) -> Data:
        sides = {
            side: vars(its) | {"difficulty": its.difficulty()} for side, its in self.sides.items()
        }
        return {"players": self.form.players, "turns": self.turns, "sides": sides}
