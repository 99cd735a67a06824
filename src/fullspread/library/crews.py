"""Crew files, for either game: a named ship, its characters, and their past battles."""

from pathlib import Path
from typing import ClassVar

from pydantic import Field

from fullspread.core.events import Data
from fullspread.library import scenarios
from fullspread.library.files import BadInput, read_toml
from fullspread.library.forms import Form, Prose, Title, fill
from fullspread.library.quick import crews as quick
from fullspread.tactical.crew import EMERGENCY_BRIDGE
from fullspread.tactical.design import Design

MAX_RECORD = 200  # battles, and also the fallen


class Engagement(Form):
    title: Title
    result: Prose = ""


class HexCrew(scenarios.CrewForm):
    game: ClassVar[str] = "tactical"

    fallen: list[scenarios.CharacterForm] = Field(default=[], max_length=MAX_RECORD)
    battles: list[Engagement] = Field(default=[], max_length=MAX_RECORD)


class QuickCrew(quick.CrewForm):
    game: ClassVar[str] = "quick"

    battles: list[Engagement] = Field(default=[], max_length=MAX_RECORD)


Crew = HexCrew | QuickCrew

FORMS: dict[str, type[Crew]] = {"tactical": HexCrew, "quick": QuickCrew}


def crew_form(data: Data, source: str) -> Crew:
    """A hex crew that lacks its `class` is still known by its characters, and told so."""
    match data:
        case {"class": _} | {"crew_efficiency": _} | {"characters": [{"dex": _}, *_]}:
            return fill(HexCrew, data, source)
    return fill(QuickCrew, data, source)


def load_crew(path: Path) -> Crew:
    return crew_form(read_toml(path), str(path))


def aboard(crew: Crew, whole: bool = True) -> Data:
    """The fields that it gives to a ship in a scenario: all of them, or those that it states."""
    data = crew.model_dump(by_alias=True, exclude={"fallen", "battles"}, exclude_unset=not whole)
    if isinstance(crew, HexCrew) and crew.damage:
        for who, sheet in zip(crew.characters, data.get("characters", []), strict=True):
            if who.post in crew.damage.breached:  # H8
                sheet["post"] = EMERGENCY_BRIDGE
    return data


def check_fit(crew: HexCrew, design: Design, disabling_casualties: int) -> None:
    """That it would not begin a battle disabled."""
    if crew.damage and crew.damage.damage(crew.name, design).casualties >= disabling_casualties:
        limit = f"must be under {disabling_casualties}, or the ship is disabled"
        raise BadInput(f"{crew.name}: damage casualties: {limit}.")
