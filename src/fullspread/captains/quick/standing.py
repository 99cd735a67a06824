"""The quick game's standing order."""

from typing import Final

from fullspread.core.standing import ASK, DELEGATE, PASS, WORD, Topic
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.orders import SECOND_THOUGHTS_KIND

TOPICS: Final = {
    SECOND_THOUGHTS_KIND: Topic(
        "Courage, rerolls and the extra point",
        "",
        {ASK: "Ask me", DELEGATE: "The computer decides"},
    )
}


def usual(topic: str, view: Knowledge, whole_ship: bool, watched: bool) -> str:
    """A GM who flies the enemy picks its actions, and the players never wait on more than that."""
    if topic == WORD:
        return PASS
    fleeting = topic == SECOND_THOUGHTS_KIND and whole_ship and not view.side.players
    return DELEGATE if fleeting else ASK
