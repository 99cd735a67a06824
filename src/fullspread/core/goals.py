"""What sides fight for, and who has won. Each game says how far a goal has come."""

from dataclasses import dataclass
from typing import Final

from fullspread.core.hexes import Hex
from fullspread.core.words import counted, listed

DESTROY: Final = "destroy"
DISABLE: Final = "disable"
SURVIVE: Final = "survive"
ESCAPE: Final = "escape"
PROTECT: Final = "protect"
SCAN: Final = "scan"
REACH: Final = "reach"
POINTS: Final = "points"

OPEN: Final = "open"
HELD: Final = "held"  # it will be met if the battle ends as things stand
MET: Final = "met"
FAILED: Final = "failed"

EXPECTED: Final = "expected"  # the status of a ship that has yet to arrive


@dataclass(frozen=True)
class Goal:
    """`count` is of ships, or for SCAN and REACH of phases, or of POINTS. 0 takes the usual.

    `ships` are enemies for DESTROY, DISABLE and SCAN, and otherwise the side's own. With none, any
    will do. A `bonus` goal only grades a victory.
    """

    kind: str
    ships: tuple[str, ...] = ()
    count: int = 0
    turn: int = 1
    at: Hex = (0, 0)
    within: int = 0
    bonus: bool = False
    text: str = ""

    def is_hostile(self) -> bool:
        return self.kind in (DESTROY, DISABLE, SCAN)

    def covers(self, ship: str) -> bool:
        return not self.ships or ship in self.ships

    def needed(self) -> int:
        if self.count or self.kind == POINTS:
            return self.count
        return 1 if self.kind in (SCAN, REACH) else max(1, len(self.ships))

    def standing(self, done: int, hopes: int) -> str:
        """From what counts toward it, and what still might."""
        if done + hopes < self.needed():
            return FAILED
        return HELD if self.kind == PROTECT else MET if done >= self.needed() else OPEN

    def in_words(self, names: dict[str, str], unit: str, way_out: str) -> str:
        """`unit` is a turn or a round, and `way_out` says how ships escape."""
        if self.text:
            return self.text
        named, needed = [names[id] for id in self.ships], self.needed()
        who = listed(named) if needed == len(named) else f"{needed} of {listed(named)}"
        if not named:
            noun = "enemy ship" if self.is_hostile() else "ship"
            who = f"any {noun}" if needed == 1 else counted(needed, noun)
        zone = f"within {counted(self.within, 'hex')} of" if self.within else "at"
        spell = f" for {needed} phases" if needed > 1 else ""
        late = f", in {unit} {self.turn} or later" if self.turn > 1 else ""
        return {
            DESTROY: f"Put {who} out of the fight.",
            DISABLE: f"Take {who} in one piece: disabled or surrendered, but not blown up.",
            SURVIVE: f"Keep {who} in the fight to the end of {unit} {self.turn}.",
            ESCAPE: f"Get {who} away {way_out}{late}.",
            PROTECT: f"Keep {who} from being disabled, destroyed or taken.",
            SCAN: f"Scan from {zone} {listed(named) or 'the marked place'}{spell}.",
            REACH: f"Have {' or '.join(named) or 'a ship'} {zone} the marked place{spell}.",
            POINTS: f"Score {needed or 'the most'} points by putting enemies out of the fight.",
        }[self.kind]


class Progress:
    """How one side's goals stand. `done` is what counts toward each so far."""

    def __init__(self, side: str, name: str, goals: tuple[Goal, ...]) -> None:
        self.side = side
        self.name = name
        self.goals = goals
        self.done = [0] * len(goals)
        self.standings = [HELD if goal.kind == PROTECT else OPEN for goal in goals]

    def main(self) -> list[str]:
        return [self.standings[i] for i, goal in enumerate(self.goals) if not goal.bonus]

    def bonuses(self) -> list[bool]:
        return [self.standings[i] in (MET, HELD) for i, g in enumerate(self.goals) if g.bonus]

    def has_won(self, time_is_up: bool) -> bool:
        main = self.main()
        settled = MET in main or (time_is_up and HELD in main)
        return settled and OPEN not in main and FAILED not in main


def verdict(
    sides: list[Progress], present: list[str], time_is_up: bool
) -> tuple[str | None, str] | None:
    """The winner and why, if the battle is decided before its limit, or at it by a goal."""
    winners = [side for side in sides if side.goals and side.has_won(time_is_up)]
    if len(winners) == 1:
        return winners[0].side, f"{winners[0].name} has achieved its goal."
    if winners:
        return None, "Several sides achieved their goals at once."
    failed = [side for side in sides if side.goals and FAILED in side.main()]
    hopeful = [side for side in sides if side.side in present and side not in failed]
    if len(hopeful) > 1:
        return None
    beaten = [side.name for side in failed if side.side in present]
    if beaten:
        reason = (
            f"{listed(beaten)} can no longer achieve {'their goals' if beaten[1:] else 'its goal'}."
        )
        return hopeful[0].side if hopeful else None, reason
    if hopeful:
        return hopeful[0].side, f"{hopeful[0].name} is the last side in the fight."
    return None, "No side is left in the fight."


def grade(sides: list[Progress], winner: str | None) -> str:
    """Of a victory, by everyone's bonus goals. With none in the battle, there is no grade."""
    own = [met for side in sides if side.side == winner for met in side.bonuses()]
    theirs = [met for side in sides if side.side != winner for met in side.bonuses()]
    if winner is None or not (own or theirs):
        return ""
    if all(own) and not any(theirs):
        return "decisive"
    return "clear" if any(own) and own.count(True) >= theirs.count(True) else "marginal"
