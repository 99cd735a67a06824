"""The after-action report of a quick battle, from what its reader was told."""

from fullspread.core.events import Data
from fullspread.quick import odds
from fullspread.quick.knowledge import Knowledge
from fullspread.table.replay import Replay
from fullspread.web.consoles.scene import fleets
from fullspread.web.documents import Section, verdict

_TOLD = {"attack", "damage", "system", "shaken", "out", "arrival", "improvised", "end"}


def after_action(replay: Replay) -> list[Section]:
    setup, battle = replay.after(len(replay.steps) - 1)
    view: Knowledge = battle.knowledge(replay.viewpoint)
    names = {side["id"]: side["name"] for side in setup["scenario"]["sides"]}
    ships = [["Ship", "Side", "Fate", "Fore shield", "Aft shield", "Hull"]]
    for fleet in fleets(view, list(names)):
        for ship in fleet:
            fate = "still fighting" if ship.status == "fighting" else ship.status
            ships.append([ship.name, names[ship.side], fate, *[text for *_, text in ship.gauges]])
    title = f"After-action report: {setup['scenario']['title']}"
    return [
        Section(title, 1, [verdict(names, battle.outcome(), "round", view.round)], ships),
        Section("The story"),
        *(Section(f"Round {n}", 3, _story(told)) for n, told in enumerate(replay.turns(), 1)),
        *_officers(view, replay.events()),
    ]


def _story(events: list[Data]) -> list[str]:
    """Of the consoles' results, only the dramatic and the improvised."""
    told = [
        event["text"]
        for event in events
        if event["kind"] in _TOLD
        or event["facts"].get("dramatic")
        or event["facts"].get("action") == "improvise"
    ]
    return [" ".join(told) or "No shot was fired."]


def _officers(view: Knowledge, events: list[Data]) -> list[Section]:
    rows = [
        ["Console", "Officer", "Ship", "Rolls", "Successes", "Courage spent", "Dice", "Expected"]
    ]
    for ship in view.ships.values():
        for console, officer in ship.officers.items():
            own = [
                e
                for e in events
                if (e["facts"].get("ship"), e["facts"].get("roller")) == (ship.id, console)
            ]
            rolled = [e for e in own if e["kind"] == "roll" and e["throws"][0]["faces"]]
            shown = sum(odds.value(event["throws"][0]["faces"]) for event in rolled)
            expected = sum(odds.average(event["facts"]["dice"]) for event in rolled)
            spent = sum(event["facts"].get("spent", 0) for event in own)
            figures = officer.rolls, officer.successes, spent, shown, f"{expected:.1f}"
            if officer.rolls:
                rows.append([console.capitalize(), officer.name, ship.name, *map(str, figures)])
    about = "Dice adds up what each officer's dice were worth, and Expected what average ones are."
    return [Section("The crew", 2, [about], rows)] if rows[1:] else []
