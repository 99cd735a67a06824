"""`battle`."""

import click

from fullspread.cli.output import answer, fail, json_option, plain_errors
from fullspread.core.events import REFEREE, Event, Throw


@click.command()
@click.argument("names", metavar="BATTLE", nargs=-1, required=True)
@click.option("--seed", type=int, help="The same seed gives the same fight.")
@click.option("--rules", metavar="house|base", help="With the house rules, or without.")
@click.option(
    "--set", "changes", metavar="NAME=VALUE", multiple=True, help="Change a setting: H4=off."
)
@click.option(
    "--captains", metavar="A,B", default="officer", help="For each side: random, cadet or officer."
)
@click.option("--dice", is_flag=True, help="Show each roll and its rule.")
@json_option
def battle(
    names: tuple[str, ...],
    seed: int | None,
    rules: str | None,
    changes: tuple[str, ...],
    captains: str,
    dice: bool,
    as_json: bool,
) -> None:
    """Narrate a fight between computer captains.

    BATTLE is a scenario's id or file, or two ships' ids or files.
    """
    import secrets

    from fullspread.captains.roster import hire, whim_seed
    from fullspread.core.dice import KeyedDice
    from fullspread.core.play import play
    from fullspread.library.setups import new_battle, prepare

    for change in changes:
        if "=" not in change:
            fail(f"--set takes NAME=VALUE, not {change!r}.")
    with plain_errors():
        setup = prepare(list(names), rules, dict(change.split("=", 1) for change in changes))
    fight = new_battle(setup, narrated=not as_json, ask_routine=False)
    sides = fight.sides()
    levels = [level.strip().lower() for level in captains.split(",")]
    levels *= len(sides) if len(levels) == 1 else 1
    if len(levels) != len(sides):
        fail(f"--captains needs one level, or one for each of: {', '.join(sides)}.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    try:
        crew = {
            s: hire(levels[i], f"{whim_seed(str(seed))}/{s}", setup["game"])
            for i, s in enumerate(sides)
        }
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
        lines.append(f"{ship['name']}: {ship['status']}; {ship['condition']}.")
        lines += [f"  {name}: {fate}" for name, fate in ship["characters"].items()]
    answer(as_json, {**result, "reason": outcome.reason, "seed": seed}, "\n".join(lines))


def _narrate(events: list[Event], dice: bool) -> None:
    for event in events:
        if REFEREE not in event.audience:
            continue
        if event.kind in ("turn", "end"):
            click.secho(f"\n{event.text}", bold=True)
        elif event.kind == "phase":
            click.secho(f"  {event.text}", bold=True)
        elif dice or event.kind != "roll":
            print(f"    {event.text}{f' [{event.rule}]' if dice else ''}")
        for throw in event.throws if dice else []:
            print(f"        {_explain(throw)}")


def _explain(throw: Throw) -> str:
    text = f"{throw.label}: d{throw.sides} shows {', '.join(map(str, throw.faces))}"
    if throw.total is not None:
        text += f", for a total of {throw.total}"
    if throw.needed is not None:
        text += f", needing {throw.needed}"
    if throw.modifiers:
        text += f" ({', '.join(f'{reason} {amount:+}' for reason, amount in throw.modifiers)})"
    return f"{text}: {throw.result}" if throw.result else text
