"""The `fullspread` command."""

import io
import sys

import typer

from fullspread.cli import battle, listings, odds, serve

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(battle.battle)
app.command()(listings.settings)
app.add_typer(listings.ships, name="ships")
app.add_typer(listings.scenarios, name="scenarios")
app.add_typer(odds.odds, name="odds")


@app.callback(invoke_without_command=True)
def fullspread(context: typer.Context) -> None:
    """A referee for tabletop starship combat. With no command, it starts the game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    if context.invoked_subcommand is None:
        serve.serve()
