"""How commands are told what to play."""

from collections.abc import Callable
from typing import Any

import click

from fullspread.cli.output import fail, plain_errors
from fullspread.core.events import Data


def options[F: Callable[..., Any]](*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


rule_options = options(
    click.option("--seed", type=int, help="The same seed gives the same result."),
    click.option("--rules", metavar="NAME", help="house, base, or a rule set's id or file."),
    click.option(
        "--set", "settings", metavar="NAME=VALUE", multiple=True, help="Change a setting: H4=off."
    ),
)

# The command passes these on to `Choice`.
battle_options = options(
    click.argument("names", metavar="BATTLE", nargs=-1, required=True),
    rule_options,
    click.option(
        "--change",
        "changes",
        metavar="WHO.FIELD=VALUE",
        multiple=True,
        help="Change a ship or a character: Okonkwo.post=sickbay, red.crew_efficiency=70.",
    ),
    click.option(
        "--captains",
        metavar="A,B",
        default="officer",
        help="For each side: random, cadet, officer or admiral.",
    ),
)


def assignments(given: tuple[str, ...], option: str = "--set") -> dict[str, str]:
    for text in given:
        if "=" not in text:
            fail(f"{option} takes NAME=VALUE, not {text!r}.")
    return dict(text.split("=", 1) for text in given)


def some_seed(seed: int | None) -> int:
    from secrets import randbelow

    return randbelow(1_000_000) if seed is None else seed


class Choice:
    def __init__(
        self,
        names: tuple[str, ...],
        seed: int | None,
        rules: str | None,
        settings: tuple[str, ...],
        changes: tuple[str, ...],
        captains: str,
    ) -> None:
        from fullspread.forecast.running import Trial
        from fullspread.library.setups import prepare
        from fullspread.library.variants import vary

        with plain_errors():
            setup = prepare(list(names), rules, assignments(settings))
            self.setup: Data = vary(setup, assignments(changes, "--change"))
            self.trial = Trial(self.setup, [level.strip().lower() for level in captains.split(",")])
        self.levels = self.trial.levels
        self.seed = some_seed(seed)

    def heading(self) -> str:
        seats = ", ".join(f"{side}: {level}" for side, level in self.levels.items())
        return f"{self.setup['scenario']['title']} ({seats}; seed {self.seed})"
