"""Forecasts the bundled scenarios, for the lists of them: python -m benchmarks.scenarios [ID ...]

A side's figures are with an officer in command of it, against the others' usual captains.
"""

import sys
import tomllib
from collections import Counter

import tomlkit

from fullspread.forecast.pool import cores
from fullspread.forecast.running import Trial
from fullspread.forecast.workers import Workers
from fullspread.library.files import DATA, bundled_ids
from fullspread.library.setups import prepare

BATTLES = 2000
LOST = ("disabled", "exploded", "surrendered")


def outlook(id, side, battles, seed="outlook"):
    """The side's figures, and the median length."""
    setup = prepare([id])
    usual = {its["id"]: its["captain"] for its in setup["scenario"]["sides"]}
    trial, counts, deaths, turns = Trial(setup, usual | {side: "officer"}), Counter(), Counter(), []
    for number in range(battles):
        outcome, _, battle = trial.play(f"{seed}/{number}", False)
        ships = [ship for ship in battle.endings() if ship.side == side]
        turns.append(outcome.turns)
        counts["wins"] += outcome.winner == side
        counts["loses_a_ship"] += any(ship.status in LOST for ship in ships)
        for fate in (fate for ship in ships for fate in ship.characters):
            deaths[fate.name] += bool(fate.death)
    if deaths:
        counts["death"] = max(deaths.values())
    shares = {name: percent(count, battles) for name, count in counts.items()}
    return shares, sorted(turns)[battles // 2]


def percent(count, of):
    """Never rounded to a certainty."""
    return max(int(count > 0), min(100 - int(count < of), round(100 * count / of)))


def playable():
    return [
        (id, side["id"])
        for id in bundled_ids("scenarios")
        for side in prepare([id])["scenario"]["sides"]
        if side["playable"]
    ]


def main(*chosen):
    path = DATA / "outlooks.toml"
    document = tomllib.loads(path.read_text(encoding="utf-8")) if chosen else {}
    ids, sides = zip(*[pair for pair in playable() if pair[0] in chosen or not chosen], strict=True)
    document |= {id: {"sides": {}} for id in ids}
    with Workers(cores()) as pool:
        found = pool.map(outlook, ids, sides, [BATTLES] * len(ids))
        for id, side, (figures, turns) in zip(ids, sides, found, strict=True):
            print(id, side, figures, turns, flush=True)
            document[id].setdefault("turns", turns)
            document[id]["sides"][side] = figures
    heading = f"# From benchmarks/scenarios.py: {BATTLES:,} battles for each side.\n\n"
    path.write_text(heading + tomlkit.dumps(dict(sorted(document.items()))), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
