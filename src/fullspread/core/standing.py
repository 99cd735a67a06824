"""Standing orders: how a person's decisions on a topic are answered."""

from typing import Final

ALWAYS: Final = "always"  # ask, even with no real choice
ASK: Final = "ask"
DELEGATE: Final = "delegate"  # to the computer's officer
PASS: Final = "pass"  # take the default

# Command's own topic: which of the other stations' orders wait for its word.
WORD: Final = "word"
WEIGHTY: Final = "weighty"


class Topic:
    """`answers` are those on offer, with their wording. Whoever holds `station` chooses one.

    With no station, everyone chooses for their own.
    """

    def __init__(self, name: str, station: str, answers: dict[str, str]) -> None:
        self.name = name
        self.station = station
        self.answers = answers
