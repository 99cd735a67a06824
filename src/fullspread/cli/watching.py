"""Runs one of the forecast tools in a terminal, and prints what it finds."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from time import perf_counter
from typing import TYPE_CHECKING

import click

from fullspread.cli.output import plain_errors, print_table
from fullspread.core.events import Data

if TYPE_CHECKING:
    from fullspread.forecast.pool import Pool
    from fullspread.forecast.reports import Report, Reports

_REFRESH = 0.2  # seconds


def watch(jobs: int | None, begin: Callable[[Pool], Reports]) -> Report:
    """The last report, which after Ctrl+C has the figures so far.

    The workers start first, so that they load the game while `begin` does.
    """
    from fullspread.forecast.pool import Pool, Stopped, cores, warm_up

    began, report = perf_counter(), None
    with closing(Pool(jobs or min(60, cores()))) as pool, plain_errors():
        warm_up()
        try:
            reports = begin(pool)
            with _progress() as show:
                for report in reports:
                    show(report)
        except KeyboardInterrupt:
            if report is None:
                raise
            click.echo("Stopped early. These are the figures so far.", err=True)
        except Stopped as error:
            raise click.ClickException(str(error)) from error
    assert report is not None
    report.figures["seconds"] = round(perf_counter() - began, 3)
    return report


@contextmanager
def _progress() -> Iterator[Callable[[Report], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    from fullspread.forecast.wording import headline

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, due = bar.add_task("Starting", total=1), 0.0

        def show(report: Report) -> None:
            nonlocal due
            if perf_counter() > due:
                gist = escape(headline(report.figures))
                bar.update(task, completed=report.done, description=gist, refresh=True)
                due = perf_counter() + _REFRESH

        yield show


def _on_one_line(cell: str | tuple[str, str]) -> str:
    return cell.replace("\n", ", ") if isinstance(cell, str) else "{} ({})".format(*cell)


def present(figures: Data, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    from fullspread.forecast.wording import preamble, sections

    print(f"{figures['title']}, in {figures['seconds']:.1f} s\n{preamble(figures)}")
    for section in sections(figures):
        click.secho(f"\n{section.heading}", bold=True)
        for note in section.notes:
            print(note)
        if section.rows:
            rows = [list(map(_on_one_line, row)) for row in section.rows]
            for row, remark in zip(rows, section.remarks, strict=False):
                row.append(remark)
            print_table(section.columns + [""] * bool(section.remarks), rows)
