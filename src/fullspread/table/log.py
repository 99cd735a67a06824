"""The events that still count, and each audience's share of them."""

from dataclasses import dataclass

from fullspread.core.events import Data


@dataclass
class Line:
    entry: int  # its number in the record, which is for the GM's eyes only
    event: Data


class Log:
    def __init__(self, entries: list[tuple[int, Data]]) -> None:
        self.lines: list[Line] = []
        self._shares: dict[tuple[str, ...], tuple[int, list[Line]]] = {}
        for number, entry in entries:
            self.take_in(number, entry)

    def take_in(self, number: int, entry: Data) -> None:
        self.lines += [Line(number, event) for event in entry.get("events", ())]

    def heard_by(self, audiences: tuple[str, ...]) -> list[Line]:
        read, share = self._shares.get(audiences, (0, []))
        if read == len(self.lines):
            return share
        ears = set(audiences)
        share += [line for line in self.lines[read:] if not ears.isdisjoint(line.event["audience"])]
        self._shares[audiences] = len(self.lines), share
        return share
