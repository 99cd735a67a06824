"""`compile`."""

import click

from fullspread import builds
from fullspread.cli.output import fail


@click.command("compile")
def compile_command() -> None:
    """Compile the engine, for forecasts and an admiral many times as fast.

    It takes a minute or two, and needs a C compiler and the `fast` extra. ./run does it for you.
    """
    from fullspread.compiler import CannotCompile, compile_engine

    if builds.current_build():
        print("The engine is compiled already.")
        return
    click.echo("Compiling the engine. It takes a minute or two.", err=True)
    try:
        print(f"The compiled engine is in {compile_engine()}.")
    except CannotCompile as error:
        fail(f"The engine could not be compiled. It runs as it is, only slower.\n{error}")
