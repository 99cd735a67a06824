"""`forecast`."""

import json
import os
from typing import TYPE_CHECKING, Any

import click

from fullspread.cli.choosing import Choice, battle_options
from fullspread.cli.output import json_option, print_table

if TYPE_CHECKING:
    from fullspread.forecast.tally import Tally


@click.command()
@battle_options
@click.option("--battles", type=click.IntRange(1, 10_000_000), default=1000, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes. The default is one a core.")
@json_option
def forecast(battles: int, jobs: int | None, as_json: bool, **options: Any) -> None:
    """Play a battle many times between computer captains, and say how it goes.

    BATTLE is a scenario's id or file, or two ships' ids or files. Ctrl+C gives the figures so far.
    """
    from time import perf_counter

    choice, began = Choice(**options), perf_counter()
    tally = _run(choice, battles, jobs or min(60, os.cpu_count() or 1))
    seconds = perf_counter() - began
    if as_json:
        about = {"seconds": round(seconds, 3), "seed": choice.seed, "captains": choice.levels}
        print(json.dumps(tally.figures(list(choice.levels)) | about))
        return
    print(choice.heading())
    print(
        f"{tally.battles:,} computer-played battles, in {seconds:.1f} s. People play differently."
    )
    _show(choice, tally)


def _run(choice: Choice, battles: int, jobs: int) -> "Tally":
    from contextlib import closing

    from rich.console import Console
    from rich.progress import Progress

    from fullspread.forecast import running

    console, first, tally = Console(stderr=True), next(iter(choice.levels)), None
    tallies = running.forecast(choice.setup, battles, str(choice.seed), choice.levels, jobs)
    with (
        closing(tallies),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Starting", total=battles)
        try:
            for tally in tallies:
                so_far = f"{first} wins {tally.winners[first] / tally.battles:.0%}"
                bar.update(task, completed=tally.battles, description=so_far)
        except KeyboardInterrupt:
            if tally is None:
                raise
    assert tally is not None
    return tally


def _show(choice: Choice, tally: "Tally") -> None:
    from fullspread.forecast.tally import interval

    def share(count: int) -> str:
        return (
            f"{count / tally.battles:.1%}" if 2000 * count > tally.battles or not count else "<0.1%"
        )

    def row(what: str, count: int) -> list[str]:
        return [what, share(count), "{:.1%} to {:.1%}".format(*interval(count, tally.battles))]

    sides = choice.setup["scenario"]["sides"]
    results = [row(f"{side['name']} wins", tally.winners[side["id"]]) for side in sides]
    print()
    print_table(["Result", "Share", "95% interval"], [*results, row("A draw", tally.winners[None])])
    unit = "rounds" if choice.setup["game"] == "quick" else "turns"
    usual = f"{tally.length(0.05)} to {tally.length(0.95)}"
    print(f"\nThe median length in {unit} is {tally.length(0.5)}, and nine in ten take {usual}.\n")
    statuses = sorted({status for _, status in tally.fates})
    fates = [
        [name, *[share(its.get(s, 0)) for s in statuses]] for name, its in tally.ships().items()
    ]
    print_table(["Ship", *map(str.capitalize, statuses)], fates)
    if characters := tally.characters():
        print()
        risks = [
            [name, share(its["died"]), share(its["wounded"])] for name, its in characters.items()
        ]
        print_table(["Character", "Dies", "Is hurt"], risks)
