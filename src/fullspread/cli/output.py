"""How commands answer: for people, as JSON, or with an error."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from fullspread.library.files import BadInput

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


def answer(as_json: bool, value: Any, text: str) -> None:
    print(json.dumps(value) if as_json else text)


def fail(message: str) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    raise SystemExit(2)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        fail(str(error))


def print_table(headings: list[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for i, heading in enumerate(headings):
        figures = all(isinstance(row[i], int | float | None) for row in rows)
        table.add_column(heading, justify="right" if figures else "left", no_wrap=i == 0)
    for row in rows:
        table.add_row(*["-" if cell is None else str(cell) for cell in row])
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200  # so that each row stays on one line for grep
    console.print(table)
