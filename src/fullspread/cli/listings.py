"""`ships`, `scenarios` and `settings`."""

import json

import click

from fullspread.cli.output import answer, json_option, plain_errors, print_table
from fullspread.cli.ships import export_ships, import_ships, print_ships, warn_of_broken_ships


@click.group(commands=[import_ships, export_ships])
def ships() -> None:
    """The bundled ships, and your own."""


@click.group()
def scenarios() -> None:
    """The bundled scenarios."""


@ships.command("list")
@json_option
def list_ships(as_json: bool) -> None:
    """List the ships."""
    from fullspread.library.ships import fleet

    warn_of_broken_ships()
    print_ships(fleet(), as_json)


@ships.command()
@click.argument("ship")
@json_option
def show(ship: str, as_json: bool) -> None:
    """Show the sheet of SHIP, an id or a file."""
    from fullspread.library.describe import figures, weapon_lines
    from fullspread.library.ships import load_ship

    with plain_errors():
        sheet = load_ship(ship)
    lines = [sheet.name, ""]
    lines += [f"{label:<19}{value}" for label, value in figures(sheet)]
    for heading, details in weapon_lines(sheet):
        lines += ["", heading, *[f"  {label:<17}{value}" for label, value in details]]
    if sheet.doubts:
        lines += ["", "Doubts about these figures", *[f"  {doubt}" for doubt in sheet.doubts]]
    answer(as_json, sheet.model_dump() | sheet.outline(ship), "\n".join(lines))


@scenarios.command("list")
@json_option
def list_scenarios(as_json: bool) -> None:
    """List the scenarios, with figures from battles between computer captains."""
    from fullspread.library import setups
    from fullspread.library.prospectus import Prospectus

    rows, lines = [], []
    for id, form in setups.scenarios().items():
        about = Prospectus(id, form)
        row = {"id": id, "title": form.title, "game": form.game, "summary": form.summary}
        rows.append(row | about.to_data())
        lines.append(f"{id}: {form.title} ({', '.join([form.game, *about.facts()])})")
        lines += [f"    {form.summary}"]
        lines += [f"    As {side}. {its.in_words()}." for side, its in about.sides.items()]
    print(json.dumps(rows) if as_json else "\n".join(lines))


@click.command()
@json_option
def settings(as_json: bool) -> None:
    """List the switches and numbers that --set can change."""
    from fullspread.library.settings import SETTINGS, span

    rows = [
        {
            "name": name,
            "game": game,
            "rule": setting.metadata["rule"],
            "default": setting.default,
            "allowed": span(setting.metadata["allowed"])
            if "allowed" in setting.metadata
            else "on or off",
            "about": setting.metadata["about"],
        }
        for game, catalogue in SETTINGS.items()
        for name, setting in catalogue.fields.items()
    ]
    if as_json:
        print(json.dumps(rows))
        return
    for row in rows:
        if isinstance(row["default"], bool):
            row["default"] = "on" if row["default"] else "off"
    print_table(
        ["Name", "Game", "Rule", "Default", "Allowed", "About"], [list(r.values()) for r in rows]
    )
