"""`battle`."""

from typing import Annotated

import typer

from fullspread.cli.output import AsJson, answer, fail, plain_errors
from fullspread.core.events import REFEREE, Event, Throw


def battle(
    names: Annotated[
        list[str],
        typer.Argument(metavar="BATTLE", help="A scenario id or file, or two ship ids or files."),
    ],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same fight.")] = None,
    rules: Annotated[str | None, typer.Option(help="house (the default) or base.")] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a setting, such as H4=off."),
    ] = None,
    captains: Annotated[
        str, typer.Option(metavar="A,B", help="Each side's level: random, cadet or officer.")
    ] = "officer",
    dice: Annotated[bool, typer.Option("--dice", help="Show each roll and its rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """Narrate a fight between computer captains."""
    import secrets

    from fullspread.captains.roster import hire, whim_seed
    from fullspread.core.dice import KeyedDice
    from fullspread.core.play import play
    from fullspread.library.setups import new_battle, prepare

    for change in changes or []:
        if "=" not in change:
            fail(f"--set takes NAME=VALUE, not {change!r}.")
    with plain_errors():
        setup = prepare(names, rules, dict(change.split("=", 1) for change in changes or []))
    fight = new_battle(setup, narrated=not as_json, ask_routine=False)
    sides = fight.sides()
    levels = [level.strip().lower() for level in captains.split(",")]
    levels *= len(sides) if len(levels) == 1 else 1
    if len(levels) != len(sides):
        fail(f"--captains needs one level, or one for each of: {', '.join(sides)}.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    try:
        crew = {s: hire(levels[i], f"{whim_seed(str(seed))}/{s}") for i, s in enumerate(sides)}
    except ValueError as error:
        fail(str(error))

    if not as_json:
        seats = ", ".join(f"{side}: {levels[i]}" for i, side in enumerate(sides))
        print(f"{setup['scenario']['title']} ({seats}; seed {seed})")
    outcome, orders = play(fight, crew, KeyedDice(str(seed)), lambda told: _narrate(told, dice))
    ships = fight.summary()
    result = {"winner": outcome.winner, "turns": outcome.turns, "orders": orders, "ships": ships}
    lines = [""]
    for ship in ships:
        lines.append(
            f"{ship['name']}: {ship['status']}; {ship['superstructure']} superstructure, "
            f"{ship['power']} power, {ship['casualties']}% casualties."
        )
        lines += [f"  {name}: {fate}" for name, fate in ship["characters"].items()]
    answer(as_json, {**result, "reason": outcome.reason, "seed": seed}, "\n".join(lines))


def _narrate(events: list[Event], dice: bool) -> None:
    for event in events:
        if REFEREE not in event.audience:
            continue
        if event.kind in ("turn", "end"):
            typer.secho(f"\n{event.text}", bold=True)
        elif event.kind == "phase":
            typer.secho(f"  {event.text}", bold=True)
        else:
            print(f"    {event.text}{f' [{event.rule}]' if dice else ''}")
        for throw in event.throws if dice else []:
            print(f"        {_explain(throw)}")


def _explain(throw: Throw) -> str:
    text = f"{throw.label}: d{throw.sides} shows {', '.join(map(str, throw.faces))}"
    if throw.needed is not None:
        text += f", needing {throw.needed}"
    if throw.modifiers:
        text += f" ({', '.join(f'{reason} {amount:+}' for reason, amount in throw.modifiers)})"
    return f"{text}: {throw.result}" if throw.result else text
