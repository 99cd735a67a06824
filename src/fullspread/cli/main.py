"""The `fullspread` command."""

import io
import sys

import click

from fullspread.cli import battle, forecast, listings, odds, serve
from fullspread.cli.compile import compile_command


@click.group(
    commands=[
        serve.serve,
        battle.battle,
        forecast.forecast,
        forecast.compare,
        forecast.balance,
        forecast.ladder,
        listings.ships,
        listings.scenarios,
        listings.settings,
        odds.odds,
        compile_command,
    ],
    invoke_without_command=True,
)
@click.pass_context
def app(context: click.Context) -> None:
    """A referee for tabletop starship combat. With no command, it starts the game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    if context.invoked_subcommand is None:
        context.invoke(serve.serve)
