"""Adds ships to the user's folder."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from fullspread.library.exporting import ship_file
from fullspread.library.files import BadInput, own_id
from fullspread.library.ships import OWN_SHIPS, Sheet


def by_id(sheets: Iterable[Sheet | None]) -> dict[str, Sheet]:
    return {own_id(sheet.name, "ships"): sheet for sheet in sheets if sheet}


def clashes(ships: dict[str, Sheet]) -> list[str]:
    """The ids under which the user already has something else."""
    taken = [id for id in OWN_SHIPS.files() if id in ships]
    own = OWN_SHIPS.read()[0] if taken else {}
    return [id for id in taken if own.get(id) != ships[id]]


def some(names: list[str], most: int = 8) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def keep(ships: dict[str, Sheet], replace: Iterable[str] = ()) -> None:
    """Of the files that exist, it touches only those to `replace`. All are written out before
    any is put in its place, so a full disk changes nothing."""
    files, folder, replaced = OWN_SHIPS.files(), OWN_SHIPS.folder(), set(replace)
    wanted = [id for id in ships if id not in files or id in replaced]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as spare:
            for id in wanted:
                Path(spare, id).write_bytes(ship_file(ships[id]).encode())
            for id in wanted:
                Path(spare, id).replace(files.get(id) or folder / f"{id}.toml")
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror}.") from error
