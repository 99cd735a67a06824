"""How `battle` and `forecast` are told what to play."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from fullspread.cli.output import fail, plain_errors
from fullspread.core.events import Data

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = [
    click.argument("names", metavar="BATTLE", nargs=-1, required=True),
    click.option("--seed", type=int, help="The same seed gives the same result."),
    click.option("--rules", metavar="house|base", help="With the house rules, or without."),
    click.option(
        "--set", "changes", metavar="NAME=VALUE", multiple=True, help="Change a setting: H4=off."
    ),
    click.option(
        "--captains",
        metavar="A,B",
        default="officer",
        help="For each side: random, cadet or officer.",
    ),
]


def battle_options(command: F) -> F:
    """The command passes them on to `Choice`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class Choice:
    def __init__(
        self,
        names: tuple[str, ...],
        seed: int | None,
        rules: str | None,
        changes: tuple[str, ...],
        captains: str,
    ) -> None:
        import secrets

        from fullspread.captains.roster import check_level
        from fullspread.library.setups import prepare

        for change in changes:
            if "=" not in change:
                fail(f"--set takes NAME=VALUE, not {change!r}.")
        with plain_errors():
            settings = dict(change.split("=", 1) for change in changes)
            self.setup: Data = prepare(list(names), rules, settings)
        sides = [side["id"] for side in self.setup["scenario"]["sides"]]
        levels = [level.strip().lower() for level in captains.split(",")]
        levels *= len(sides) if len(levels) == 1 else 1
        if len(levels) != len(sides):
            fail(f"--captains needs one level, or one for each of: {', '.join(sides)}.")
        try:
            for level in levels:
                check_level(level)
        except ValueError as error:
            fail(str(error))
        self.levels = dict(zip(sides, levels, strict=True))
        self.seed = secrets.randbelow(1_000_000) if seed is None else seed

    def heading(self) -> str:
        seats = ", ".join(f"{side}: {level}" for side, level in self.levels.items())
        return f"{self.setup['scenario']['title']} ({seats}; seed {self.seed})"
