"""`battle`."""

from typing import Any

import click

from fullspread.cli.choosing import Choice, battle_options
from fullspread.cli.output import answer, json_option
from fullspread.core.events import REFEREE, Event, Throw


@click.command()
@battle_options
@click.option("--dice", is_flag=True, help="Show each roll and its rule.")
@json_option
def battle(dice: bool, as_json: bool, **options: Any) -> None:
    """Narrate a fight between computer captains.

    BATTLE is a scenario's id or file, or two ships' ids or files.
    """
    from fullspread.captains.roster import hire, whim_seed
    from fullspread.core.dice import KeyedDice
    from fullspread.core.play import play
    from fullspread.library.setups import new_battle

    choice = Choice(**options)
    setup, seed = choice.setup, choice.seed
    fight = new_battle(setup, narrated=not as_json, ask_routine=False)
    crew = {
        side: hire(level, f"{whim_seed(str(seed))}/{side}", setup["game"])
        for side, level in choice.levels.items()
    }
    if not as_json:
        print(choice.heading())
    outcome, orders = play(fight, crew, KeyedDice(str(seed)), lambda told: _narrate(told, dice))
    ships = fight.summary()
    result = {"winner": outcome.winner, "turns": outcome.turns, "orders": orders, "ships": ships}
    lines = [""]
    for ship in ships:
        lines.append(f"{ship['name']}: {ship['status']}; {ship['condition']}.")
        lines += [f"  {name}: {fate}" for name, fate in ship["characters"].items()]
    answer(
        as_json,
        {**result, "reason": outcome.reason, "grade": outcome.grade, "seed": seed},
        "\n".join(lines),
    )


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
