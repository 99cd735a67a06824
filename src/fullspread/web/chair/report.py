"""The after-action report of a tactical battle."""

from collections import Counter

from fullspread.core.events import REFEREE, Data
from fullspread.table.replay import Replay
from fullspread.tactical.knowledge import Knowledge
from fullspread.web.documents import Section, verdict

_TOLD = {"shots", "dodge", "cloak", "warp", "mine", "cook-off", "explosion", "breach", "out"}
_TOLD |= {"arrival", "hail", "improvised", "end"}


def after_action(replay: Replay) -> list[Section]:
    setup, battle = replay.after(len(replay.steps) - 1)
    view: Knowledge = battle.knowledge(REFEREE)
    turns = replay.turns()
    names = {side["id"]: side["name"] for side in setup["scenario"]["sides"]}
    ending = verdict(names, battle.outcome(), "turn", view.turn)
    return [
        Section(
            f"After-action report: {setup['scenario']['title']}", 1, [ending], _ships(view, names)
        ),
        Section("The story"),
        *(Section(f"Turn {number}", 3, _story(events)) for number, events in enumerate(turns, 1)),
        _damage(view, turns),
        *_characters(view, turns),
        _luck(view, turns),
    ]


def _ships(view: Knowledge, sides: dict[str, str]) -> list[list[str]]:
    rows = [["Ship", "Class", "Side", "Fate", "Superstructure", "Power", "Casualties"]]
    for ship in view.ships.values():
        design = ship.design
        rows.append(
            [
                ship.name,
                design.name,
                sides[ship.side],
                "still fighting" if ship.fighting() else ship.status,
                f"{ship.superstructure} of {design.superstructure}",
                f"{ship.power()} of {sum(design.engines)}",
                f"{ship.casualties}%",
            ]
        )
    return rows


def _notable(event: Data) -> bool:
    """Of the day's hits, only those that put a system out; of its people, those who were hurt."""
    if event["kind"] == "character":
        return bool(event["facts"].get("condition") != "unhurt")
    return event["kind"] in _TOLD or (event["kind"] == "damage" and event["facts"]["system"])


def _story(events: list[Data]) -> list[str]:
    phases: list[list[str]] = [[]]
    for event in events:
        if event["kind"] == "phase":
            phases.append([])
        elif _notable(event):
            phases[-1].append(event["text"])
    return [" ".join(told) for told in phases if told] or ["No shot was fired."]


def _damage(view: Knowledge, turns: list[list[Data]]) -> Section:
    rows = [["Turn", "Ship", "Dealt", "Stopped by its shields", "Taken inside"]]
    for number, events in enumerate(turns, 1):
        tally: Counter[tuple[str, str]] = Counter()
        for event in events:
            kind, facts = event["kind"], event["facts"]
            if kind in ("shots", "shield", "damage"):
                points = {"shots": "damage", "damage": "points"}
                tally[facts["ship"], kind] += (
                    facts[points[kind]] if kind in points else sum(facts["layers"])
                )
        for ship in view.ships.values():
            figures = [tally[ship.id, kind] for kind in ("shots", "shield", "damage")]
            if any(figures):
                rows.append([str(number), ship.name, *map(str, figures)])
    if len(rows) == 1:
        return Section("Damage by turn", 2, ["No damage was done."])
    about = "Damage dealt is counted as the shots hit, before any missile is evaded."
    return Section("Damage by turn", 2, [about], rows)


def _characters(view: Knowledge, turns: list[list[Data]]) -> list[Section]:
    last_heard = {
        (event["facts"]["ship"], event["facts"].get("character")): f"Turn {number}: {event['text']}"
        for number, events in enumerate(turns, 1)
        for event in events
        if event["kind"] == "character" and _notable(event)
    }
    rows = [["Character", "Ship", "Fate", "END", "What befell them last"]]
    for ship in view.ships.values():
        for who in ship.characters:
            name = who.person.name
            befell = last_heard.get((ship.id, name), "")
            if who.lost and name in last_heard.get((ship.id, None), ""):
                befell = f"Aboard when {ship.name} exploded."
            end = f"{who.end} of {who.person.end}"
            rows.append([name, ship.name, who.condition(view.rules), end, befell])
    return [Section("The characters", table=rows)] if len(rows) > 1 else []


def _luck(view: Knowledge, turns: list[list[Data]]) -> Section:
    volleys = [event["facts"] for events in turns for event in events if event["kind"] == "shots"]
    rows = [["Ship", "Shots", "Expected hits", "Actual hits", "Difference"]]
    for ship in view.ships.values():
        own = [volley for volley in volleys if volley["ship"] == ship.id]
        needed = [number for volley in own for number in volley["needed"]]
        hits = sum(shot["hit"] for volley in own for shot in volley["shots"])
        if needed:
            expected = sum(needed) / 10
            rows.append(
                [
                    ship.name,
                    str(len(needed)),
                    f"{expected:.1f}",
                    str(hits),
                    f"{hits - expected:+.1f}",
                ]
            )
    if len(rows) == 1:
        return Section("Expected and actual hits", 2, ["No shot was fired."])
    about = (
        "Expected hits add up each shot's chance. A bank shares one die, so luck comes in lumps."
    )
    return Section("Expected and actual hits", 2, [about], rows)
