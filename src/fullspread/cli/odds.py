"""`odds`: figures for a GM at a paper table, from the engine's own rules."""

from typing import Annotated, Any

import typer

from fullspread.cli.output import AsJson, answer, group, plain_errors

odds = group("Work out a roll, for play on paper.")


def _rating(help: str) -> Any:
    return typer.Option(min=0, max=200, help=help)


@odds.command()
def shot(
    chart: Annotated[str, typer.Option(help="The firing chart, A to Y.")],
    gap: Annotated[int, typer.Option("--range", min=1, help="In hexes.")],
    torpedo: Annotated[bool, typer.Option("--torpedo", help="A missile, not a beam.")] = False,
    proximity: Annotated[bool, typer.Option("--proximity", help="A fused torpedo (H2).")] = False,
    spread: Annotated[int, typer.Option(min=1, max=100, help="Torpedoes in a spread (H5).")] = 1,
    evasion: Annotated[int, typer.Option(min=0, help="The target's evasion bonus (H10).")] = 0,
    evading: Annotated[bool, typer.Option("--evading", help="The firer is evading.")] = False,
    as_json: AsJson = False,
) -> None:
    """What a shot needs on the d10."""
    from fullspread.library.charts import Charts
    from fullspread.tactical.odds import chart_shots

    with plain_errors():
        numbers = Charts().firing(chart)
    torpedo = torpedo or proximity or spread > 1
    shots = chart_shots(numbers, gap, torpedo, proximity, spread, evasion, evading)
    lines = []
    for place, (to_hit, full) in enumerate(shots, 1):
        text = f"hits on {_faces(1, to_hit)} ({to_hit}0%)" if to_hit else "cannot hit"
        text += f", and grazes on {_faces(full + 1, to_hit)} of those" if full < to_hit else ""
        lines.append(f"{f'Torpedo {place}' if spread > 1 else 'The shot'} {text}.")
    if gap > len(numbers):
        lines = [f"There is no shot: chart {chart.upper()} ends at range {len(numbers)}."]
    value = {"shots": [{"to_hit": to_hit, "full": full} for to_hit, full in shots]}
    answer(as_json, value, "\n".join(lines))


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


@odds.command()
def evasion(
    tactics: Annotated[int, _rating("The evading captain's tactics.")],
    helm: Annotated[int, _rating("The evading helmsman's skill.")],
    against: Annotated[int, _rating("The attacker's rating.")],
    as_json: AsJson = False,
) -> None:
    """The bonus from evasive manoeuvres (H10)."""
    from fullspread.tactical.evasion import evasion_bonus, evasion_rating

    rating = evasion_rating(tactics, helm)
    bonus = evasion_bonus(rating, against)
    effect = f"takes {bonus} off the attacker's to-hit number" if bonus else "gains nothing"
    answer(as_json, {"bonus": bonus, "rating": rating}, f"A rating of {rating} {effect}.")


@odds.command()
def blind(
    skill: Annotated[int, _rating("The weapons officer's skill.")],
    roll: Annotated[int, typer.Option(min=1, max=100, help="The d100.")],
    as_json: AsJson = False,
) -> None:
    """The to-hit number for blind fire (H7)."""
    from fullspread.tactical.gunnery import blind_to_hit

    to_hit = blind_to_hit(skill, roll)
    text = f"The shot hits on {_faces(1, to_hit)}." if to_hit else "The shot cannot hit."
    answer(as_json, {"to_hit": to_hit}, text)


@odds.command()
def breach(
    superstructure: Annotated[int, typer.Option(min=1, help="The ship's, when undamaged.")],
    damage: Annotated[int, typer.Option(min=0, help="The section's running total.")],
    as_json: AsJson = False,
) -> None:
    """The chance of a hull breach (H8)."""
    from fullspread.tactical.breaches import breach_percent

    percent = breach_percent(superstructure, damage)
    answer(as_json, {"percent": percent}, f"The chance of a breach is {percent}%.")


@odds.command()
def escape(
    dex: Annotated[int, _rating("The character's DEX.")],
    end: Annotated[int, _rating("The character's END, as it stands.")],
    luc: Annotated[int, _rating("The rescuer's LUC. Without it, nobody goes back.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The chance that a character dies in a breach (H8)."""
    from fullspread.tactical.odds import death_in_breach

    death = death_in_breach(dex, end, luc)
    answer(as_json, {"death": str(death)}, f"The chance of death is {death} ({float(death):.1%}).")
