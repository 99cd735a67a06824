"""A ship's sheet in words, for the page and the terminal alike."""

from fullspread.library.charts import Charts
from fullspread.library.ships import Armament, Sheet
from fullspread.tactical.design import BEAM

Lines = list[tuple[str, str]]


def figures(sheet: Sheet) -> Lines:
    engines = f"{sheet.warp_engines} x {sheet.warp_power_each} warp + {sheet.impulse_power} impulse"
    lines = [
        ("Type", f"{sheet.faction} {sheet.role.lower()}"),
        ("Known as", sheet.nickname),
        ("Crew", sheet.crew),
        ("Superstructure", sheet.superstructure),
        ("Damage chart", sheet.damage_chart),
        ("Power", f"{sheet.total_power} ({engines})"),
        ("Movement", "{} power for {}".format(*sheet.movement_ratio.split("/"))),
        ("Stress charts", sheet.stress_charts),
        ("Shields", "{} power for {}".format(*sheet.shield_ratio.split("/"))),
        ("Maximum shield", sheet.max_shield),
        ("Cloak", sheet.cloak_power and f"{sheet.cloak_power} power"),
        ("Integrity field", sheet.integrity_field),
        ("Combat efficiency", sheet.efficiency()),
    ]
    return [(label, str(value)) for label, value in lines if value is not None]


def weapon_lines(sheet: Sheet) -> list[tuple[str, Lines]]:
    return [(f"{arms.type} {arms.noun}", _armament(arms)) for arms in sheet.weapons]


def _armament(arms: Armament) -> Lines:
    to_hit = " ".join(map(str, Charts().firing(arms.chart)))
    lines = [("Mounts", arms.mounts), (f"To hit, chart {arms.chart}", to_hit)]
    if arms.kind == BEAM:
        bonus = ", ".join(f"+{name[-1]} at {band}" for name, band in arms.bonus.items())
        lines += [("Maximum power", str(arms.max_power)), ("Range bonus", bonus or "none")]
    else:
        damage = [arms.damage] if isinstance(arms.damage, int) else arms.damage
        lines += [("Power to arm", str(arms.power_to_arm)), ("Damage", " ".join(map(str, damage)))]
    if arms.spread > 1:
        lines.append(("Spread", str(arms.spread)))
    return [*lines, ("Sources", arms.standing)]
