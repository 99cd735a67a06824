"""`forecast`, `compare`, `balance` and `ladder`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fullspread.cli.choosing import (
    Choice,
    assignments,
    battle_options,
    options,
    rule_options,
    some_seed,
)
from fullspread.cli.output import fail, json_option, plain_errors
from fullspread.cli.watching import present, watch

if TYPE_CHECKING:
    from fullspread.forecast.pool import Pool
    from fullspread.forecast.reports import Reports

_PERCENT = click.FloatRange(0, 100)

_run_options = options(
    click.option(
        "--jobs", type=click.IntRange(1, 60), help="Processes. The default is one a core."
    ),
    json_option,
)


def _battles_option[F: Callable[..., Any]](about: str) -> Callable[[F], F]:
    limits = click.IntRange(1, 10_000_000)
    return click.option("--battles", type=limits, default=1000, show_default=True, help=about)


@click.command()
@battle_options
@_battles_option("How many to play.")
@_run_options
def forecast(battles: int, jobs: int | None, as_json: bool, **chosen: Any) -> None:
    """Play a battle many times between computer captains, and say how it goes.

    BATTLE is a scenario's id or file, or two ships' ids or files. Ctrl+C gives the figures so far.
    """

    def begin(pool: Pool) -> Reports:
        from fullspread.forecast.reports import outlook

        choice = Choice(**chosen)
        return outlook(choice.trial, battles, choice.seed, pool)

    present(watch(jobs, begin).figures, as_json)


@click.command()
@battle_options
@click.option("--vs", metavar="BATTLE", multiple=True, help="Another battle; twice for a duel.")
@click.option("--vs-rules", metavar="house|base", help="The second version's rules.")
@click.option("--vs-set", metavar="NAME=VALUE", multiple=True, help="A setting that it changes.")
@click.option(
    "--vs-change", metavar="WHO.FIELD=VALUE", multiple=True, help="A ship or character it changes."
)
@click.option("--vs-captains", metavar="A,B", help="Its captains.")
@_battles_option("How many of each version to play.")
@_run_options
def compare(battles: int, jobs: int | None, as_json: bool, **chosen: Any) -> None:
    """Play two versions of a battle on the same seeds, and say what the change does.

    The second version is the first, but for what the --vs options say.
    """
    vs = {name: chosen.pop(name) for name in list(chosen) if name.startswith("vs")}
    if not any(vs.values()):
        fail("Say what differs, with --vs, --vs-rules, --vs-set, --vs-change or --vs-captains.")
    other = {
        "names": vs["vs"] or chosen["names"],
        "rules": vs["vs_rules"] or chosen["rules"],
        "settings": chosen["settings"] + vs["vs_set"],
        "changes": (() if vs["vs"] else chosen["changes"]) + vs["vs_change"],
        "captains": vs["vs_captains"] or chosen["captains"],
    }

    def begin(pool: Pool) -> Reports:
        from fullspread.forecast.compare import compare

        first, second = Choice(**chosen), Choice(**chosen | other)
        return compare(first.trial, second.trial, battles, first.seed, pool)

    present(watch(jobs, begin).figures, as_json)


@click.command()
@battle_options
@click.option("--wins", type=_PERCENT, default=70, show_default=True, help="The crew's percent.")
@click.option("--within", type=_PERCENT, default=5, show_default=True, help="Points either way.")
@click.option("--death", type=_PERCENT, help="The most percent risk of death for any of the crew.")
@click.option("--side", default="", help="The crew's. The default is the players', or the first.")
@click.option("--enemy", default="", help="The side to replace. The default is the next.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="Write each suggestion there as a new scenario file.",
)
@_battles_option("How many confirm each suggestion. The search takes about nine times that.")
@_run_options
def balance(
    battles: int, jobs: int | None, save: Path | None, as_json: bool, **chosen: Any
) -> None:
    """Suggest enemy ships and crew ratings that make a battle as hard as you want."""
    aims = {name: chosen.pop(name) for name in ("wins", "death", "within", "side", "enemy")}

    def begin(pool: Pool) -> Reports:
        from fullspread.forecast.balance import Target, balance

        choice = Choice(**chosen)
        return balance(choice.trial, Target.in_percent(**aims), battles, choice.seed, pool)

    report = watch(jobs, begin)
    suggestions = report.figures["suggestions"]
    if save is not None:
        from fullspread.forecast.balance import save_suggestion

        with plain_errors():
            for number, suggestion in enumerate(suggestions):
                suggestion["file"] = str(save_suggestion(report, number, save))
    present(report.figures, as_json)
    if suggestions and not as_json:
        saved = [f"Saved {its['file']}: {its['enemy']}." for its in suggestions if save]
        print("", *saved or ["Add --save FOLDER to write them as scenario files."], sep="\n")


@click.command()
@click.argument("ships", nargs=-1)
@rule_options
@click.option("--captains", metavar="LEVEL", default="officer", help="One level, for every ship.")
@click.option(
    "--rounds",
    type=click.IntRange(1, 100_000),
    default=10,
    show_default=True,
    help="In each, every pair fights twice, with the sides swapped.",
)
@click.option(
    "--csv",
    type=click.Path(dir_okay=False, writable=True, allow_dash=True, path_type=Path),
    help="Write the ladder there too, or with - print only that.",
)
@_run_options
def ladder(jobs: int | None, csv: Path | None, as_json: bool, **chosen: Any) -> None:
    """Rate ships by a round robin of duels.

    SHIPS are ids or files. The default is every bundled ship but freighters and stations.
    """
    if csv == Path("-") and as_json:
        fail("Standard output can take --json or --csv -, and not both.")
    if csv is not None and not csv.parent.is_dir():
        fail(f"{csv}: there is no such folder.")
    if csv is not None and csv.exists() and not csv.is_file():
        fail(f"{csv}: that is not an ordinary file. To print the CSV, use --csv -.")

    def begin(pool: Pool) -> Reports:
        from fullspread.forecast.ladder import ladder

        terms = chosen["captains"].strip().lower(), chosen["rules"], assignments(chosen["settings"])
        return ladder(chosen["ships"], chosen["rounds"], some_seed(chosen["seed"]), pool, *terms)

    figures = watch(jobs, begin).figures
    from fullspread.forecast.ladder import as_csv
    from fullspread.library.files import write_over

    if csv == Path("-"):
        click.echo(as_csv(figures).encode(errors="replace"), nl=False)
        return
    present(figures, as_json)
    if csv is not None:
        try:
            write_over(csv, as_csv(figures).encode(errors="replace"))
        except OSError as error:
            fail(f"{csv}: {error.strerror}.")
