"""Plays a battle many times. Each is seeded by its number, so any pool gives the same tally."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from fullspread.captains.roster import check_level, hire
from fullspread.core.battle import Battle, Outcome
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.play import play
from fullspread.forecast.pool import Pool, pooled
from fullspread.forecast.tally import Tally
from fullspread.library.files import BadInput
from fullspread.library.setups import battle_maker, resumer

Seed = int | str
Captains = Mapping[str, str] | Sequence[str]


def levels_for(sides: list[str], captains: Captains) -> dict[str, str]:
    """From levels by side, or in the sides' order, or one for all. The rest are officers."""
    if not isinstance(captains, Mapping):
        if len(captains) not in (0, 1, len(sides)):
            raise BadInput(f"--captains needs one level, or one for each of: {', '.join(sides)}.")
        captains = dict(zip(sides, list(captains) * len(sides), strict=False))
    if not set(captains) <= set(sides):
        raise BadInput(f"The sides are {', '.join(sides)}.")
    try:
        for level in captains.values():
            check_level(level)
    except ValueError as error:
        raise BadInput(str(error)) from error
    return dict.fromkeys(sides, "officer") | dict(captains)


def _breathe(_: object) -> None:
    """Compiled code heeds signals and other threads only when it calls plain Python."""


def fight(
    battle: Battle, game: str, levels: dict[str, str], seed: str, slow: bool
) -> tuple[Outcome, int]:
    captains = {side: hire(level, f"{seed}/{side}", game) for side, level in levels.items()}
    return play(battle, captains, StreamDice(seed), _breathe if slow else None)


@dataclass
class Trial:
    """A battle to play, and its captains. `start` is a snapshot to play on from."""

    setup: Data
    captains: Captains = ()
    start: Data | None = None
    levels: dict[str, str] = field(init=False)

    def __post_init__(self) -> None:
        if self.setup.get("miniatures"):
            raise BadInput(
                "A battle with miniatures cannot be forecast: "
                "Fullspread does not know where the models are."
            )
        self.levels = levels_for(list(self.sides()), self.captains)

    def sides(self) -> dict[str, str]:
        """Their names, by id."""
        return {side["id"]: side["name"] for side in self.setup["scenario"]["sides"]}

    @cached_property
    def _make(self) -> Callable[[], Battle]:
        make = battle_maker(self.setup, narrated=False, ask_routine=False)
        return make if self.start is None else resumer(make, self.start)

    def __getstate__(self) -> Data:
        return {name: value for name, value in vars(self).items() if name != "_make"}

    def play(self, seed: str, slow: bool) -> tuple[Outcome, int, Battle]:
        battle = self._make()
        outcome, orders = fight(battle, self.setup["game"], self.levels, seed, slow)
        return outcome, orders, battle


@dataclass
class Series:
    trial: Trial
    seed: Seed

    def play(self, numbers: range) -> Tally:
        tally, slow = Tally(), len(numbers) == 1
        for number in numbers:
            outcome, orders, battle = self.trial.play(f"{self.seed}/{number}", slow)
            tally.count(outcome, orders, battle.endings())
        return tally


def forecast(
    setup: Data,
    battles: int,
    seed: Seed = "",
    levels: Captains | None = None,
    jobs: int | Pool = 1,
    start: Data | None = None,
) -> Generator[Tally]:
    """Yields the tally so far, each time that it grows."""
    series = Series(Trial(setup, levels or (), start), seed)
    with pooled(jobs) as pool:
        for _, tally in pool.run(series, battles):
            yield tally
