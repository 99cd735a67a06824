"""The `fullspread` command."""

import io
import sys
from contextlib import suppress

import click

from fullspread.cli import battle, forecast, listings, odds, serve
from fullspread.cli.compile import compile_command
from fullspread.cli.output import fail


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:  # Click ends quietly on this
            raise
        except OSError as error:
            with suppress(OSError):
                sys.stdout.close()  # or what it holds would fail again as Python exits
            fail(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.")


@click.group(
    cls=_Commands,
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
@click.version_option(package_name="fullspread")
@click.pass_context
def app(context: click.Context) -> None:
    """A referee for tabletop starship combat. With no command, it starts the game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    if context.invoked_subcommand is None:
        context.invoke(serve.serve)
