"""What the host may ask of the forecast tools."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from fullspread.forecast.balance import Target, balance
from fullspread.forecast.compare import compare
from fullspread.forecast.ladder import ladder, meetings
from fullspread.forecast.pool import Pool
from fullspread.forecast.reports import Reports, outlook
from fullspread.forecast.running import Trial
from fullspread.library import amendments
from fullspread.library.duels import warships
from fullspread.library.files import BadInput
from fullspread.library.forms import Form
from fullspread.library.rulesets import listed_rules
from fullspread.library.settings import Value
from fullspread.library.ships import fleet
from fullspread.library.variants import vary
from fullspread.table.store import Store
from fullspread.web.games import ChosenBattle
from fullspread.web.rooms import House

MOST_BATTLES = 100_000
MOST_DUELS = 1_000_000  # in a ladder

Percent = Annotated[float, Field(ge=0, le=100)]


class Version(ChosenBattle, Form):
    """A battle to start afresh, or else the `game` under way that has this id."""

    game: str = ""
    changes: dict[str, Value] = {}
    captains: dict[str, str] = {}

    async def trial(self, house: House) -> Trial:
        if not self.game:
            return await asyncio.to_thread(self._afresh, house.store)
        if self.rules or self.changes:
            raise BadInput("In a battle under way, only settings and captains can be changed here.")
        table = (await house.room(self.game)).table
        if table.battle.outcome() is not None:
            raise BadInput("That battle is over. Rewind it, to forecast from an earlier point.")
        setup = table.setup | amendments.Request(settings=self.settings).amendment(table.setup)
        manned = {b.side for b in table.seating.berths.values() if b.id in table.desk.holders}
        usual = {side: level for side, level in table.desk.captains.items() if side not in manned}
        # Neither the set-up nor the snapshot holds the table's seed.
        return Trial(setup, usual | self.captains, table.battle.to_data())

    def _afresh(self, store: Store) -> Trial:
        return Trial(vary(self.set_up(store), self.changes), self.captains)


class Aim(Form):
    wins: Percent = 70
    death: Percent | None = None
    within: Percent = 5
    side: str = ""
    enemy: str = ""


class Entry(Form):
    """A ladder's terms."""

    ships: list[str] = []
    rounds: int = Field(default=10, ge=1)
    captain: str = "officer"
    rules: str = ""
    settings: dict[str, Value] = {}

    def begin(self, seed: int, pool: Pool) -> Reports:
        # Only ids: a page must not be able to make the server read any file.
        if not set(self.ships) <= set(fleet()):
            raise BadInput("Choose ships from the list.")
        if 2 * meetings(len(set(self.ships) or warships()), self.rounds) > MOST_DUELS:
            raise BadInput(f"A ladder here may have {MOST_DUELS:,} duels. Ask for fewer rounds.")
        terms = self.captain, listed_rules(self.rules), self.settings
        return ladder(self.ships, self.rounds, seed, pool, *terms)


class Question(Form):
    tool: Literal["forecast", "compare", "balance", "ladder"] = "forecast"
    battles: int = Field(default=1000, ge=1, le=MOST_BATTLES)
    seed: int = Field(default_factory=lambda: secrets.randbelow(1_000_000), gt=-(10**15), lt=10**15)
    battle: Version = Field(default_factory=Version)
    versus: Version = Field(default_factory=Version)
    target: Aim = Field(default_factory=Aim)
    ladder: Entry = Field(default_factory=Entry)

    async def prepared(self, house: House) -> Callable[[Pool], Reports]:
        if self.tool == "ladder":
            return partial(self.ladder.begin, self.seed)
        trial = await self.battle.trial(house)
        if self.tool == "compare":
            return partial(compare, trial, await self.versus.trial(house), self.battles, self.seed)
        if self.tool == "balance":
            target = Target.in_percent(**self.target.model_dump())
            return partial(balance, trial, target, self.battles, self.seed)
        return partial(outlook, trial, self.battles, self.seed)
