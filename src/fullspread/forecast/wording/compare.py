"""A comparison in words."""

from fullspread.core.events import Data
from fullspread.forecast.wording.cells import (
    Section,
    hurt_verb,
    percent,
    unit_of,
)

_NOISE = "within noise"


def sections(figures: Data) -> list[Section]:
    found, sides = figures["differences"], figures["sides"]
    results = [(f"{sides[side]} wins", its) for side, its in found["wins"].items()]
    averages = [(f"{unit_of(figures).capitalize()}s a battle", found["turns"])] + [
        (f"Deaths a battle: {sides[side]}", its)
        for side, its in found["deaths"].items()
        if its["first"] or its["second"]
    ]
    risks = [
        (f"{name} {verb}", its[harm])
        for name, its in found["characters"].items()
        for harm, verb in (("died", "dies"), ("wounded", hurt_verb(figures)))
        if its[harm]["first"] or its[harm]["second"]
    ]
    tables = [
        _differences("Result", [*results, ("A draw", found["draws"])]),
        _differences("Averages", averages, shares=False),
        _differences("Out of the fight at the end", list(found["ships"].items())),
        _differences("Characters", risks),
    ]
    readings = [
        (f"{row[0]}{' is out of the fight' if table is tables[2] else ''}", remark)
        for table in tables
        for row, remark in zip(table.rows, table.remarks, strict=True)
    ]
    clear = [f"{what} ({remark})" for what, remark in readings if remark != _NOISE]
    verdict = "Every difference is within noise: these battles cannot tell the two apart."
    if clear:
        named = "; ".join(clear[:5]) + (f"; and {len(clear) - 5} more" if clear[5:] else "")
        verdict = (
            f"Beyond noise: {named}. That is {len(clear)} of {len(readings)} measures, "
            "and chance alone does it to about one in twenty."
        )
    changes = [f"{change}." for change in figures["changes"]]
    reading = "Each change has its 95% interval, from the paired battles."
    return [
        Section("What the second version changes", changes or ["Nothing: the two play alike."]),
        Section("Verdict", [verdict, reading]),
        *[table for table in tables if table.rows],
    ]


def _differences(heading: str, rows: list[tuple[str, Data]], shares: bool = True) -> Section:
    def level(value: float) -> str:
        return percent(value) if shares else f"{value:.2f}"

    def change(value: float) -> str:
        return f"{100 * value:+.1f}" if shares else f"{value:+.2f}"

    def reading(its: Data) -> str:
        return _NOISE if not its["clear"] else "higher" if its["change"] > 0 else "lower"

    return Section(
        heading,
        [],
        ["Measure", "First", "Second", "Change, in points" if shares else "Change"],
        [
            [
                label,
                level(its["first"]),
                level(its["second"]),
                (change(its["change"]), " to ".join(map(change, its["interval"]))),
            ]
            for label, its in rows
        ],
        "changes",
        [(its["change"], *its["interval"], its["clear"]) for _, its in rows],
        [reading(its) for _, its in rows],
    )
