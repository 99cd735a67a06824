"""The standing orders that the chair offers, so that routine steps need no tap."""

from fullspread.captains.officer import USUAL_RATING
from fullspread.table.table import ALWAYS, ASK, DELEGATE, PASS
from fullspread.tactical.evasion import evasion_bonus, rating
from fullspread.tactical.knowledge import Knowledge

# Topic -> its name, and the answers on offer.
TOPICS = {
    "evasion": ("Evasive manoeuvres", {PASS: "Never", ASK: "Ask me", DELEGATE: "Helm decides"}),
    "sensors": ("Locks and questions", {DELEGATE: "Sensors decides", ASK: "Ask me"}),
    "hunt": ("Scans for a cloaked ship", {ASK: "Ask me", DELEGATE: "Sensors decides"}),
    "cloak": ("Cloak, when powered", {ASK: "Ask me", DELEGATE: "Always on"}),
    "fire": ("Fire orders", {ASK: "When there is a shot", ALWAYS: "Every phase"}),
    "dodge": ("Evading missiles", {ASK: "Ask me", PASS: "Never", DELEGATE: "Helm decides"}),
    "repair": ("Repairs", {ASK: "Ask me", DELEGATE: "Most vital first"}),
}


def to_begin_with(view: Knowledge) -> dict[str, str]:
    """Evading is offered at first only to a crew that would gain by it against an average one."""
    skilled = any(evasion_bonus(rating(ship), USUAL_RATING + 5) for ship in view.ships.values())
    return {"sensors": DELEGATE, "evasion": ASK if skilled else PASS}
