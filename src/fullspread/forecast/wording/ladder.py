"""A ladder in words."""

from fullspread.core.events import Data
from fullspread.forecast.wording.cells import (
    Cell,
    Section,
    percent,
    span,
)


def sections(figures: Data) -> list[Section]:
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
                    (percent(ship["rating"]), span(ship["low"], ship["high"])),
                    "{wins}-{draws}-{losses}".format_map(ship),
                    efficiency(ship),
                ]
                for ship in ships
            ],
            "ratings",
            [(ship["rating"], ship["low"], ship["high"]) for ship in ships],
        ),
    ]
