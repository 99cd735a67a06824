"""`odds`: figures for a GM at a paper table, from the engine's own rules."""

import click

from fullspread.cli.output import answer, json_option, plain_errors

RATING = click.IntRange(0, 200)
POSITIVE = click.IntRange(min=1)
COUNT = click.IntRange(min=0)


@click.group()
def odds() -> None:
    """Work out a roll, for play on paper."""


@odds.command()
@click.option("--chart", required=True, help="The firing chart, A to Y.")
@click.option("--range", "gap", type=POSITIVE, required=True, help="In hexes.")
@click.option("--torpedo", is_flag=True, help="A missile, not a beam.")
@click.option("--proximity", is_flag=True, help="A fused torpedo (H2).")
@click.option("--spread", type=click.IntRange(1, 100), default=1, help="Torpedoes fired (H5).")
@click.option("--evasion", type=COUNT, default=0, help="The target's evasion bonus (H10).")
@click.option("--evading", is_flag=True, help="The firer is evading.")
@json_option
def shot(
    chart: str,
    gap: int,
    torpedo: bool,
    proximity: bool,
    spread: int,
    evasion: int,
    evading: bool,
    as_json: bool,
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
@click.option("--tactics", type=RATING, required=True, help="The evading captain's tactics.")
@click.option("--helm", type=RATING, required=True, help="The evading helmsman's skill.")
@click.option("--against", type=RATING, required=True, help="The attacker's rating.")
@json_option
def evasion(tactics: int, helm: int, against: int, as_json: bool) -> None:
    """The bonus from evasive manoeuvres (H10)."""
    from fullspread.tactical.evasion import evasion_bonus, evasion_rating

    rating = evasion_rating(tactics, helm)
    bonus = evasion_bonus(rating, against)
    effect = f"takes {bonus} off the attacker's to-hit number" if bonus else "gains nothing"
    answer(as_json, {"bonus": bonus, "rating": rating}, f"A rating of {rating} {effect}.")


@odds.command()
@click.option("--skill", type=RATING, required=True, help="The weapons officer's skill.")
@click.option("--roll", type=click.IntRange(1, 100), required=True, help="The d100.")
@json_option
def blind(skill: int, roll: int, as_json: bool) -> None:
    """The to-hit number for blind fire (H7)."""
    from fullspread.tactical.gunnery import blind_to_hit

    to_hit = blind_to_hit(skill, roll)
    text = f"The shot hits on {_faces(1, to_hit)}." if to_hit else "The shot cannot hit."
    answer(as_json, {"to_hit": to_hit}, text)


@odds.command()
@click.option("--superstructure", type=POSITIVE, required=True, help="The ship's, undamaged.")
@click.option("--damage", type=COUNT, required=True, help="The section's running total.")
@json_option
def breach(superstructure: int, damage: int, as_json: bool) -> None:
    """The chance of a hull breach (H8)."""
    from fullspread.tactical.breaches import breach_percent

    percent = breach_percent(superstructure, damage)
    answer(as_json, {"percent": percent}, f"The chance of a breach is {percent}%.")


@odds.command()
@click.option("--dex", type=RATING, required=True, help="The character's DEX.")
@click.option("--end", type=RATING, required=True, help="The character's END, as it stands.")
@click.option("--luc", type=RATING, default=0, help="The rescuer's LUC, if anyone goes back.")
@json_option
def escape(dex: int, end: int, luc: int, as_json: bool) -> None:
    """The chance that a character dies in a breach (H8)."""
    from fullspread.tactical.odds import death_in_breach

    death = death_in_breach(dex, end, luc)
    answer(as_json, {"death": str(death)}, f"The chance of death is {death} ({float(death):.1%}).")


@odds.command()
@click.option(
    "--dice", type=click.IntRange(1, 100), required=True, help="The attribute, with edges."
)
@click.option("--skill", type=int, required=True, help="The skill, with any modifiers.")
@click.option("--target", type=int, required=True, help="The difficulty.")
@json_option
def test(dice: int, skill: int, target: int, as_json: bool) -> None:
    """The chance of passing a test in the quick game (Q1)."""
    from fullspread.quick.odds import DRAMATIC, chance

    passed, dramatic = chance(dice, skill, target), chance(dice, skill, target + DRAMATIC)
    text = (
        f"The chance is {passed} ({float(passed):.1%}), "
        f"and of a dramatic success {dramatic} ({float(dramatic):.1%})."
    )
    answer(as_json, {"chance": str(passed), "dramatic": str(dramatic)}, text)
