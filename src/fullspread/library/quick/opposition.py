"""A fight from a few choices: a crew against one to three ships, rated as a whole."""

from typing import Literal

from pydantic import Field

from fullspread.core.events import Data
from fullspread.library.files import BadInput, bundled
from fullspread.library.forms import Form, Name, fill
from fullspread.library.quick.crews import STOCK_SHIP, CrewForm
from fullspread.library.quick.scenarios import QuickScenarioForm

Rating = Literal["weak", "even", "dangerous"]

WINS: dict[Rating, float] = {"weak": 0.9, "even": 0.65, "dangerous": 0.35}  # for stock officers
OUR_SHIP = "ship"  # its id
_NAMES = ("Talon", "Scourge", "Jackal")


class Fight(Form):
    """`crew` is for whoever loads it: a file's name, or nothing for stock officers."""

    enemies: int = Field(default=1, ge=1, le=len(_NAMES))
    rating: Rating = "even"
    damage: Literal["margin", "fast"] = "margin"
    attacks: Literal["plain", "opposed"] = "plain"
    crew: str = ""
    enemy_name: Name | None = None
    fights_on: bool = False

    def row(self) -> str:
        """Its key in `opposition.toml`."""
        return f"{self.damage}-{self.attacks}-{self.rating}-{self.enemies}"


def arrange(
    fight: Fight, crew: CrewForm | None = None, enemy: Data | None = None
) -> QuickScenarioForm:
    """`enemy` stands in for the fight's row of `opposition.toml`."""
    crew = crew or CrewForm(name=STOCK_SHIP)
    figures = enemy or bundled("opposition.toml")[fight.row()]
    names = [name for name in (*_NAMES, "Viper") if name != crew.name][: fight.enemies]
    if fight.enemy_name:
        numbered = [f"{fight.enemy_name[:58]} {n + 1}" for n in range(fight.enemies)]
        names = numbered if fight.enemies > 1 else [fight.enemy_name]
    if crew.name in names:
        raise BadInput(f"The crew's own ship is named {crew.name}. Give the enemy another name.")
    look = "warbird" if fight.enemies == 1 else "raider" if fight.enemies == 2 else "cutter"
    shields = figures["shields"]
    shared = {"look": look, "fore": shields, "aft": shields, "hull": figures["hull"]}
    foes = [
        {"id": f"enemy-{n}", "name": name, "dice": dice, "skill": skill, **shared}
        for n, (name, (dice, skill)) in enumerate(zip(names, figures["crews"], strict=True), 1)
    ]
    ours = {"id": "crew", "name": "The crew", "players": True, "fights_on": True}
    ship = {"id": OUR_SHIP, **crew.model_dump(include=set(CrewForm.model_fields))}
    theirs = {"id": "enemy", "name": "The enemy", "fights_on": fight.fights_on, "ships": foes}
    against = names[0] if fight.enemies == 1 else f"{('two', 'three')[fight.enemies - 2]} ships"
    scenario = {
        "title": f"{crew.name} against {against}",
        "game": "quick",
        "settings": {
            "fast_damage": fight.damage == "fast",
            "opposed_attacks": fight.attacks == "opposed",
        },
        "sides": [ours | {"ships": [ship]}, theirs],
    }
    return fill(QuickScenarioForm, scenario, "The fight")
