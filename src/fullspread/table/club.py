"""Starting games, opening them, and carrying them from one data folder to another."""

import json
import secrets
from collections.abc import Callable, Collection
from dataclasses import asdict
from functools import cache
from hashlib import sha256

import orjson
from pydantic import TypeAdapter

from fullspread.core.events import Data
from fullspread.library.files import BadInput
from fullspread.library.setups import reread
from fullspread.table.desk import GM, Desk, Seat
from fullspread.table.inspection import is_sound
from fullspread.table.record import FORMAT
from fullspread.table.seating import new_secret
from fullspread.table.store import Damaged, Store
from fullspread.table.table import Table

# Who plays a side, besides a computer captain named by its level.
PLAYERS = "players"
HOST = "host"  # from a seat of their own, with only that side's knowledge
SCREEN = "screen"  # players with real dice, whose choices and rolls the GM enters

MAX_FILE = 256_000_000


@cache
def desk_reader() -> TypeAdapter[Desk]:
    return TypeAdapter(Desk)


def start(
    store: Store, setup: Data, sides: dict[str, str], seed: str = "", spares: Collection[str] = ()
) -> Table:
    """`sides` gives a level or who plays, for any side that is not its usual captain's.

    `spares` are the spare stations of a side that is played from the GM's SCREEN.
    A game that is open to players is held until the GM begins it.
    """
    usual = {side["id"]: side["captain"] for side in setup["scenario"]["sides"]}
    if not set(sides) <= set(usual):
        raise BadInput(f"The sides are {', '.join(usual)}.")
    levels = {side: who for side, who in sides.items() if who not in (PLAYERS, GM, HOST, SCREEN)}
    begun = PLAYERS not in sides.values()
    desk = Desk(usual | levels, {GM: Seat(GM, "gm", "The GM")}, begun=begun, held=not begun)
    header = {"format": FORMAT, "setup": setup, "seed": seed or secrets.token_hex(16)}
    table = Table(store, secrets.token_hex(4), header, desk, [], 0)
    seating = table.seating
    seating.add(Seat("", "viewscreen", "Public viewscreen"))
    for side, who in sides.items():
        seat = desk.seats.get(who)
        if who == PLAYERS:
            seating.invite(side)
        elif who == SCREEN:
            seat = desk.seats[GM]
            seat.typed = True
            seating.add_viewscreen(side)
        elif who == HOST:
            seat = seating.add(Seat("", "player", "The host", side, host=True))
        for berth in seating.berths.values():
            if berth.side == side:
                more = [s for s in berth.spare if s in spares and who == SCREEN]
                seating.assign(berth.id, berth.whole() + more, seat)
    table.touch()
    table.save()
    return table


def load(store: Store, id: str) -> Table:
    saved = store.load(id)
    try:
        return _reopen(store, id, *saved)
    except Exception as error:  # plain data of the wrong shape can lead to any
        raise Damaged from error


def _reopen(
    store: Store, id: str, header: Data, desk: Data, entries: list[Data], revision: int
) -> Table:
    header = header | {"setup": reread(header["setup"])}
    table = Table(store, id, header, desk_reader().validate_python(desk), entries, revision)
    if not is_sound(table):
        raise Damaged
    return table


def _checksum(game: Data) -> str:
    """Of what the file says, not of how it is laid out."""
    return sha256(orjson.dumps(game, option=orjson.OPT_SORT_KEYS)).hexdigest()


def export(table: Table) -> bytes:
    """The whole game, secrets included, but none of the tokens that open it."""
    desk = asdict(table.desk)
    desk["invitations"] = dict.fromkeys(desk["invitations"], "")
    for seat in desk["seats"].values():
        seat["secret"] = ""
    game = {"header": table.header, "desk": desk, "entries": table.entries()}
    return orjson.dumps({"fullspread": FORMAT, "checksum": _checksum(game), "game": game})


def adopt(store: Store, file: bytes, rehearse: Callable[[Table], object] = bool) -> Table:
    """Import an exported game, as a new one with new tokens, unless `rehearse` fails on it."""
    try:
        held = json.loads(file)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"That is not a Fullspread save, or it is cut short: {error}.") from error
    if not isinstance(held, dict) or type(held.get("fullspread")) is not int:
        raise BadInput("That is not a Fullspread save.")
    if held["fullspread"] > FORMAT:
        raise BadInput("That save is from a newer Fullspread. Upgrade to open it.")
    try:
        game = held["game"]
        if _checksum(game) != held["checksum"]:
            raise Damaged
        id = secrets.token_hex(4)
        table = _reopen(store, id, game["header"], game["desk"], game["entries"], 0)
        Table(store, id, table.header, Desk({}), game["entries"][:1], 0)  # where its replay begins
        rehearse(table)
    except Exception as error:
        raise BadInput("That save is damaged, or has been edited.") from error
    desk = table.desk
    desk.invitations = {side: new_secret() for side in desk.invitations}
    for seat in desk.seats.values():
        seat.secret = "" if seat.id == GM else new_secret()
    table.stored, table.unstored = 0, game["entries"]
    table.save()
    return table
