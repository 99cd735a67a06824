"""A forecast in words."""

from fullspread.core.events import Data
from fullspread.core.words import counted
from fullspread.forecast.statistics import interval
from fullspread.forecast.wording.cells import (
    Cell,
    Section,
    hurt_verb,
    percent,
    share_of,
    unit_of,
)
from fullspread.library.variants import post_name


def sections(figures: Data) -> list[Section]:
    battles, unit = figures["battles"], unit_of(figures)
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
            [
                [label, share_of(count, battles)]
                for label, count in zip(labels, counts, strict=True)
            ],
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
    battles, characters, hurt = figures["battles"], figures["characters"], hurt_verb(figures)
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
            [(name, its["ship"]), *[share_of(its[count], battles) for count, _, _ in harms]]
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
