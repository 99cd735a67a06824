"""`ships import` and `ships export`."""

import json
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fullspread.cli.output import fail, json_option, plain_errors, print_table

if TYPE_CHECKING:
    from fullspread.library.ships import Sheet

_SHOWN = 60  # rows of an import's table


def print_ships(ships: dict[str, Sheet], as_json: bool) -> None:
    rows = [sheet.outline(id) for id, sheet in ships.items()]
    if as_json:
        print(json.dumps(rows))
        return
    headings = ["Id", "Name", "Hull", "Power", "Beams", "Missiles", "Shield", "Cloak", "CE"]
    print_table(headings, [list(row.values()) for row in rows])


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True, help="Read and check the file, but keep nothing.")
@click.option("--replace", is_flag=True, help="Overwrite your own ships of the same names.")
@json_option
def import_ships(file: Path, dry_run: bool, replace: bool, as_json: bool) -> None:
    """Add the ships in FILE to your own: stat blocks, CSV, xlsx or TOML."""
    from fullspread.core.words import counted
    from fullspread.library import hangar
    from fullspread.library.files import blaming, read_bytes
    from fullspread.library.importing import reading
    from fullspread.library.ships import OWN_SHIPS

    with plain_errors(), blaming(file):
        drafts = reading.read_ships(read_bytes(file, reading.MAX_IMPORT))
        reading.sound(drafts)
    ships = hangar.by_id(draft.sheet for draft in drafts)
    remarks = reading.remarks(drafts)
    if (clashes := hangar.clashes(ships)) and not replace:
        clash = f"You already have other figures for {hangar.some(clashes)}."
        if not dry_run:
            fail(f"{file}: nothing was imported. {clash} Add --replace to overwrite them.")
        remarks.append(f"{clash} Importing will need --replace.")
    if not dry_run:
        with plain_errors():
            hangar.keep(ships, clashes)
    print_ships(ships if as_json else dict(islice(ships.items(), _SHOWN)), as_json)
    if len(ships) > _SHOWN and not as_json:
        print(f"... and {len(ships) - _SHOWN:,} more")
    done = "would be kept" if dry_run else "kept"
    remarks.append(f"{counted(len(ships), 'ship')} {done} in {OWN_SHIPS.folder()}.")
    click.echo("\n".join(remarks), err=True)


@click.command("export")
@click.argument("names", metavar="[SHIP]...", nargs=-1)
@click.option("--own", is_flag=True, help="With no SHIP, only your own ships.")
@click.option("--format", "kind", type=click.Choice(["csv", "toml"]), help="CSV, or by --output.")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A new file to write.")
def export_ships(names: tuple[str, ...], own: bool, kind: str | None, output: Path | None) -> None:
    """Write out ships, by id or file, or else all of them."""
    from fullspread.library.exporting import FORMATS
    from fullspread.library.files import write_new
    from fullspread.library.ships import OWN_SHIPS, fleet, load_ship

    with plain_errors():
        sheets = [load_ship(name) for name in dict.fromkeys(names)]
    if not names:
        warn_of_broken_ships()
        sheets = list((OWN_SHIPS.read()[0] if own else fleet()).values())
    if not sheets:
        fail("You have no ships of your own yet.")
    kind = kind or (output.suffix[1:].lower() if output else "") or "csv"
    if kind not in FORMATS:
        fail(f"{output}: ships are written as .csv or .toml.")
    raw = FORMATS[kind](sheets).encode()
    if output is None:
        click.echo(raw, nl=False)
        return
    try:
        write_new(output, raw)
    except OSError as error:
        fail(f"{output}: {error.strerror}.")


def warn_of_broken_ships() -> None:
    from fullspread.library.ships import OWN_SHIPS

    for fault in OWN_SHIPS.read()[1]:
        click.echo(f"Left out: {fault}", err=True)
