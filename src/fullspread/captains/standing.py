"""The tactical game's standing orders, which spare people its routine steps."""

from typing import Final

from fullspread.core.standing import ALWAYS, ASK, DELEGATE, PASS, WEIGHTY, WORD, Topic
from fullspread.tactical.crew import (
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    HELM,
    SENSORS,
    TACTICAL,
    USUAL_RATING,
)
from fullspread.tactical.evasion import evasion_bonus, rating
from fullspread.tactical.knowledge import Knowledge

_OR_COMPUTER: Final = {ASK: "Ask me", DELEGATE: "The computer decides"}

TOPICS: Final = {
    WORD: Topic(
        "Orders that wait for my word",
        COMMAND,
        {
            WEIGHTY: "Power and fire",
            ALWAYS: "Those, even with no shot",
            ASK: "All of them",
            PASS: "None",
        },
    ),
    "evasion": Topic("Evasive manoeuvres", HELM, {**_OR_COMPUTER, PASS: "Never"}),
    "sensors": Topic("Locks and questions", SENSORS, _OR_COMPUTER),
    "hunt": Topic("Scans for a cloaked ship", SENSORS, _OR_COMPUTER),
    "cloak": Topic("Cloak, when powered", ENGINEERING, {ASK: "Ask me", DELEGATE: "Always on"}),
    "fire": Topic("Fire orders", TACTICAL, {ASK: "When there is a shot", ALWAYS: "Every phase"}),
    "dodge": Topic("Evading missiles", HELM, {**_OR_COMPUTER, PASS: "Never"}),
    "repair": Topic("Repairs", COMMUNICATIONS, {ASK: "Ask me", DELEGATE: "Most vital first"}),
    "rescue": Topic("Rescues", COMMAND, {ASK: "Ask me", DELEGATE: "Send the luckiest"}),
}
WEIGHTY_TOPICS: Final = ("power", "fire")


def usual(topic: str, view: Knowledge, whole_ship: bool, watched: bool) -> str:
    """The answer until a person gives their own. While `watched`, no secret may go into it."""
    if topic == WORD:
        return WEIGHTY
    if topic == "evasion" and not watched:
        # It is offered only to a crew that would gain by it against an average one.
        gains = any(evasion_bonus(rating(ship), USUAL_RATING + 5) for ship in view.ships.values())
        return ASK if gains else PASS
    if whole_ship and (topic == "sensors" or (watched and topic in ("repair", "rescue"))):
        return DELEGATE
    return ASK
