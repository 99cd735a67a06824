"""A report's figures as sentences and tables, for the page and the terminal alike."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fullspread.core.events import Data
from fullspread.core.words import counted, listed
from fullspread.forecast.statistics import interval
from fullspread.library.variants import post_name

Cell = str | tuple[str, str]  # lines of text, or a figure and an aside such as its interval

_NOISE = "within noise"


@dataclass
class Section:
    """A page may draw the `plot` that is named, from `marks`. A table has one for each row."""

    heading: str
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)
    plot: str = ""
    marks: list[Any] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # on each row, if any


def percent(share: float) -> str:
    """Never rounded to a certainty."""
    shown = f"{share:.1%}"
    return (
        {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < share < 1 else f"{share:.0%}"
    )


def _span(low: float, high: float) -> str:
    return f"{100 * low:.1f} to {100 * high:.1f}"


def _share(count: int, of: int) -> Cell:
    return percent(count / of), _span(*interval(count, of))


def _unit(figures: Data) -> str:
    return "round" if figures["game"] == "quick" else "turn"


def _hurt(figures: Data) -> str:
    return "is shaken" if figures["game"] == "quick" else "is hurt"


def preamble(figures: Data) -> str:
    """Who played, and how often."""

    def captains(of: Data) -> str:
        if "sides" not in of:
            return f"every ship: {of['captains']['blue']}"
        return ", ".join(f"{of['sides'][side]}: {level}" for side, level in of["captains"].items())

    who, battles = captains(figures), f"{figures['battles']:,} computer-played battle"
    battles += "" if figures["battles"] == 1 else "s"
    if figures["kind"] == "compare":
        battles += " of each version"
        who += f"; then {second}" if (second := captains(figures["second"])) != who else ""
    battles += ", from where it stood" if figures.get("from_here") else ""
    return f"{battles} ({who}; seed {figures['seed']}). People play differently."


def headline(figures: Data) -> str:
    """The gist, for a progress bar."""
    kind = figures["kind"]
    if kind == "ladder":
        return f"{figures['ships'][0]['name']} leads"
    if kind == "balance":
        return "Confirming" if figures["suggestions"] else f"{figures['tried']} enemies tried"
    side, name = next(iter(figures["sides"].items()))
    if kind == "compare":
        wins = figures["differences"]["wins"][side]
        return f"{name} wins {wins['first']:.0%}, then {wins['second']:.0%}"
    return f"{name} wins {figures['wins'][side] / figures['battles']:.0%}"


def _forecast(figures: Data) -> list[Section]:
    battles, unit = figures["battles"], _unit(figures)
    counts = [*figures["wins"].values(), figures["draws"]]
    labels = [f"{name} wins" for name in figures["sides"].values()] + ["A draw"]
    usual = "{} to {}".format(*figures["usual_turns"])
    length = (
        f"The median is {counted(figures['median_turns'], unit)}, and nine in ten take {usual}."
    )
    statuses = sorted({s for its in figures["ships"].values() for s in its}, key=_fighting_first)
    fates = [[its.get(s, 0) / battles for s in statuses] for its in figures["ships"].values()]
    return [
        Section(
            "Result",
            ["Each range is a 95% interval."],
            ["Result", "Share"],
            [[label, _share(count, battles)] for label, count in zip(labels, counts, strict=True)],
            "results",
            [(count / battles, *interval(count, battles)) for count in counts],
        ),
        Section(
            f"Length in {unit}s",
            [
                length
                + (f" That counts the {unit}s already played." if figures["from_here"] else "")
            ],
            plot="lengths",
            marks=[(turns, count / battles) for turns, count in figures["turns"].items()],
        ),
        Section(
            "Ships' fates",
            [],
            ["Ship", *map(str.capitalize, statuses)],
            [[name, *map(percent, its)] for name, its in zip(figures["ships"], fates, strict=True)],
            "fates",
            [list(zip(statuses, its, strict=True)) for its in fates],
        ),
        *_risks(figures),
    ]


def _fighting_first(status: str) -> tuple[bool, str]:
    return status != "fighting", status


def _risks(figures: Data) -> list[Section]:
    battles, characters, hurt = figures["battles"], figures["characters"], _hurt(figures)
    if not characters:
        return []
    mortal = figures["game"] != "quick"
    harms = [("died", "deaths", "dies")] * mortal + [("wounded", "wounds", hurt)]
    note = "The hurt are those who live, even if healed." if mortal else "Nobody dies in this game."
    note += " Harm already done is counted." if figures["from_here"] else ""

    def lines(counts: dict[str, int]) -> str:
        return "\n".join(f"{post_name(k)} {percent(n / battles)}" for k, n in counts.items())

    causes: list[list[Cell]] = [
        [(name, verb), lines(its[detail]["by_cause"]), lines(its[detail]["by_post"])]
        for name, its in characters.items()
        for count, detail, verb in harms
        if its[count]
    ]
    risks = Section(
        "Characters",
        [note],
        ["Character", *[verb.capitalize() for _, _, verb in harms]],
        [
            [(name, its["ship"]), *[_share(its[count], battles) for count, _, _ in harms]]
            for name, its in characters.items()
        ],
        "risks",
        [[(n, its[n] / battles) for n, _, _ in harms] for its in characters.values()],
    )
    note = "Each is a share of all the battles. One battle may bring wounds of several kinds."
    columns = ["Character", "By cause", "By post"]
    return [risks] + [Section("By cause and by post", [note], columns, causes, "words")] * bool(
        causes
    )


def _compare(figures: Data) -> list[Section]:
    found, sides = figures["differences"], figures["sides"]
    results = [(f"{sides[side]} wins", its) for side, its in found["wins"].items()]
    averages = [(f"{_unit(figures).capitalize()}s a battle", found["turns"])] + [
        (f"Deaths a battle: {sides[side]}", its)
        for side, its in found["deaths"].items()
        if its["first"] or its["second"]
    ]
    risks = [
        (f"{name} {verb}", its[harm])
        for name, its in found["characters"].items()
        for harm, verb in (("died", "dies"), ("wounded", _hurt(figures)))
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


def _balance(figures: Data) -> list[Section]:
    target, suggestions = figures["target"], figures["suggestions"]
    crew = figures["sides"][target["side"]]
    aim = f"{crew} wins {100 * target['wins']:g}%, give or take {100 * target['within']:g} points"
    if target["death"] is not None:
        aim += f", and nobody's risk of death passes {100 * target['death']:g}%"
    notes = [f"{aim}."]
    if not suggestions:
        leader = figures["leader"]
        so_far = f"{leader['enemy']}, where {crew} won {leader['wins']} of {leader['battles']}"
        notes.append(
            f"Nothing is confirmed yet. Tried so far: {figures['tried']}. Nearest: {so_far}."
        )
        return [Section("Target", notes)]
    risky = figures["game"] != "quick" and suggestions[0]["risk"] is not None
    if target["death"] is not None and not risky:
        why = "nobody dies in this game" if figures["game"] == "quick" else "it has no characters"
        notes.append(f"The limit on deaths was not tested, since {why}.")
    verdict = f"Of {figures['tried']} enemies tried, "
    verdict += "these did best." if figures["met"] else "none met the target. These came nearest."
    each = f"{min(its['battles'] for its in suggestions):,}"

    def remark(its: Data) -> str:
        if not its["meets"]:
            return f"misses the target: {listed(its['faults'])}"
        return "meets the target" + ("" if its["certain"] else ", but within noise of its edge")

    def row(its: Data) -> list[Cell]:
        cells: list[Cell] = [its["enemy"], _share(its["wins"], its["battles"])]
        if risky:
            cells.append(_share(its["risk"]["died"], its["battles"]))
        return [*cells, str(its["median_turns"])]

    return [
        Section("Target", notes),
        Section(
            "Suggestions" if figures["met"] else "Nothing meets the target",
            [verdict, f"Each played {each} more, on fresh seeds, for these 95% intervals."],
            ["Enemy", "Crew wins", *["Worst risk of death"] * risky, f"Median {_unit(figures)}s"],
            [row(its) for its in suggestions],
            "suggestions",
            [(its["wins"] / its["battles"], *its["interval"]) for its in suggestions],
            [remark(its) for its in suggestions],
        ),
    ]


def _ladder(figures: Data) -> list[Section]:
    ships, correlation = figures["ships"], figures["correlation"]
    published = [ship for ship in ships if ship["combat_efficiency"] is not None]
    agreement = "It takes three ships that differ in both to give a rank correlation."
    if correlation is not None:
        agreement = f"The rank correlation (Spearman's) is {correlation:.3f}."

    def gap(ship: Data) -> float:
        return float(abs(ship["rank"] - ship["efficiency_rank"]))

    outliers = [ship for ship in sorted(published, key=gap, reverse=True)[:5] if gap(ship) >= 2]
    strays = [
        "{name}, ranked {rank:g} against {efficiency_rank:g} on paper".format_map(ship)
        for ship in outliers
    ]

    def efficiency(ship: Data) -> Cell:
        if ship["combat_efficiency"] is None:
            return "-"
        return f"{ship['combat_efficiency']:.1f}", f"rank {ship['efficiency_rank']:g}"

    return [
        Section(
            "Rating against combat efficiency",
            [agreement] + [f"Furthest from their figures: {'; '.join(strays)}."] * bool(strays),
            plot="scatter",
            marks=[(s["name"], s["efficiency_rank"], s["rank"], s in outliers) for s in published],
        ),
        Section(
            "Ladder",
            ["A rating is the share of its duels that a ship won, with a draw as half."],
            ["Ship", "Rating", "Won-drew-lost", "Combat efficiency"],
            [
                [
                    (ship["name"], f"rank {ship['rank']:g}"),
                    (percent(ship["rating"]), _span(ship["low"], ship["high"])),
                    "{wins}-{draws}-{losses}".format_map(ship),
                    efficiency(ship),
                ]
                for ship in ships
            ],
            "ratings",
            [(ship["rating"], ship["low"], ship["high"]) for ship in ships],
        ),
    ]


_SECTIONS: dict[str, Callable[[Data], list[Section]]] = {
    "forecast": _forecast,
    "compare": _compare,
    "balance": _balance,
    "ladder": _ladder,
}


def sections(figures: Data) -> list[Section]:
    return _SECTIONS[figures["kind"]](figures)
