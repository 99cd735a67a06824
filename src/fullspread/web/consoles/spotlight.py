"""Who has had least to do, so that the GM can give them a moment."""

from dataclasses import dataclass, field

from fullspread.core.events import REFEREE
from fullspread.quick.knowledge import Knowledge
from fullspread.table.desk import GM
from fullspread.table.table import Table


@dataclass
class Share:
    name: str
    consoles: list[str] = field(default_factory=list)
    rolls: int = 0
    successes: int = 0
    shone: int = 0  # the last round with a success


def spotlight(table: Table) -> list[Share]:
    """By player, or by console where the GM enters the players' choices. The neediest is first."""
    view: Knowledge = table.battle.knowledge(REFEREE)
    shares: dict[object, Share] = {}
    for ship in view.ships.values():
        for console in ship.people:
            seat, officer = table.seating.holder(ship.id, console), ship.officers[console]
            if seat is None or (seat.id == GM and not ship.start.side.players):
                continue
            if seat.id == GM:
                share = shares[ship.id, console] = Share(officer.name or console.capitalize())
            else:
                share = shares.setdefault(seat.id, Share(seat.name))
            share.consoles.append(console)
            share.rolls += officer.rolls
            share.successes += officer.successes
            share.shone = max(share.shone, officer.shone)
    return sorted(shares.values(), key=lambda share: (share.rolls + share.successes, share.shone))
