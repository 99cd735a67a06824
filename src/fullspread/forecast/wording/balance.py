"""The search for a fair enemy, in words."""

from fullspread.core.events import Data
from fullspread.core.words import listed
from fullspread.forecast.wording.cells import (
    Cell,
    Section,
    share_of,
    unit_of,
)


def sections(figures: Data) -> list[Section]:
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
        cells: list[Cell] = [its["enemy"], share_of(its["wins"], its["battles"])]
        if risky:
            cells.append(share_of(its["risk"]["died"], its["battles"]))
        return [*cells, str(its["median_turns"])]

    return [
        Section("Target", notes),
        Section(
            "Suggestions" if figures["met"] else "Nothing meets the target",
            [verdict, f"Each played {each} more, on fresh seeds, for these 95% intervals."],
            ["Enemy", "Crew wins", *["Worst risk of death"] * risky, f"Median {unit_of(figures)}s"],
            [row(its) for its in suggestions],
            "suggestions",
            [(its["wins"] / its["battles"], *its["interval"]) for its in suggestions],
            [remark(its) for its in suggestions],
        ),
    ]
