"""The host's own ships: importing, exporting, editing and deleting them."""

import asyncio
import json
from contextlib import suppress
from threading import Lock
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.library import hangar
from fullspread.library.charts import Charts
from fullspread.library.exporting import FORMATS, concise
from fullspread.library.files import BadInput, blaming, bundled, read_toml
from fullspread.library.folders import Folder
from fullspread.library.forms import fill
from fullspread.library.importing import reading
from fullspread.library.importing.drafts import Draft
from fullspread.library.ships import OWN_SHIPS, Armament, Sheet, check_ship, fleet, read_mounts
from fullspread.tactical.arcs import ARCS, arc_mask
from fullspread.tactical.settings import Rules
from fullspread.web.editing import Saving, deleter
from fullspread.web.rendering import page, render
from fullspread.web.typed import numbers_in

router = APIRouter(prefix="/ships")

FOLDER = Folder("ships")
MOST_TO_MEND = 200  # doubtful ships in one import

_FRESH = {"damage_chart": "C", "movement_ratio": "4/1", "shield_ratio": "1/2", "warp_engines": 2}
_STATED = ("d", "wdf", "combat_efficiency")
_keeping = Lock()


def _for_editor(data: Data) -> Data:
    """Any data at all, less what the editor has no field for. Each bank becomes a row."""
    data = json.loads(json.dumps(data, default=str), parse_constant=str)
    shown = {name: value for name, value in data.items() if name in Sheet.model_fields}
    weapons, doubts = shown.pop("weapons", []), shown.pop("doubts", [])
    if doubts:
        shown["doubts"] = "\n".join(map(str, doubts)) if isinstance(doubts, list) else str(doubts)
    for weapon in _tables(weapons):
        row = {name: value for name, value in weapon.items() if name in Armament.model_fields}
        mounts = str(row.pop("mounts", ""))
        with suppress(ValueError):
            row["mounts"] = [{"count": n, "arcs": arcs} for n, arcs in read_mounts(mounts)]
        if isinstance(row.get("damage"), list):
            row["damage"] = " ".join(map(str, row["damage"]))
        if not isinstance(row.get("bonus", {}), dict):
            del row["bonus"]
        shown.setdefault("weapons", []).append(row)
    return shown


def _tables(value: Any) -> list[Data]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _arcs(bank: Data) -> tuple[str, ...]:
    arcs = bank.get("arcs")
    return tuple(arc for arc in arcs if arc in ARCS) if isinstance(arcs, list) else ()


def _from_editor(shown: Data) -> Data:
    data = dict(shown)
    if isinstance(data.get("doubts"), str):
        data["doubts"] = [line for line in data["doubts"].splitlines() if line.strip()]
    if weapons := [dict(weapon) for weapon in _tables(data.get("weapons"))]:
        data["weapons"] = weapons
    for weapon in weapons:
        if banks := _tables(weapon.get("mounts")):
            weapon["mounts"] = " ".join(f"{b.get('count', 1)}x{'/'.join(_arcs(b))}" for b in banks)
        if isinstance(points := numbers_in(weapon.get("damage")), list):
            weapon["damage"] = points[0] if len(points) == 1 else points
    return data


def _mending(draft: Draft) -> Data:
    return {"name": draft.name(), "data": _for_editor(draft.data), "doubts": draft.complaints()}


@router.post("/import")
async def adopt(request: Request, replace: bool = False) -> Data:
    """Keeps the sound ships, and returns the rest to be mended."""
    return await asyncio.to_thread(_adopt, await request.body(), replace)


def _adopt(raw: bytes, replace: bool) -> Data:
    with blaming("Nothing was imported"):
        drafts = reading.read_ships(raw)
    doubtful = [draft for draft in drafts if not draft.sheet]
    if len(doubtful) > MOST_TO_MEND:
        with blaming(f"Over {MOST_TO_MEND} ships are in doubt"):
            reading.sound(drafts, most=3)
    ships = hangar.by_id(draft.sheet for draft in drafts)
    _keep(ships, replace)
    return {
        "ships": [sheet.outline(id) for id, sheet in ships.items()],
        "remarks": reading.remarks(drafts),
        "doubtful": list(map(_mending, doubtful)),
    }


def _keep(ships: dict[str, Sheet], replace: bool) -> None:
    with _keeping:
        clashes = hangar.clashes(ships)
        if clashes and not replace:
            names = hangar.some([ships[id].name for id in clashes])
            clash = f"You already have other figures for {names}"
            raise HTTPException(409, f"{clash}. Go on only to overwrite them")
        hangar.keep(ships, clashes)


@router.get("/export")
def export(format: Literal["csv", "toml"] = "csv", ship: str = "", own: bool = False) -> Response:
    ships = OWN_SHIPS.read()[0] if own else fleet()
    sheets = [sheet for id, sheet in ships.items() if ship in ("", id)]
    if not sheets:
        raise HTTPException(404, "There is no such ship")
    headers = {"Content-Disposition": f'attachment; filename="{ship or "ships"}.{format}"'}
    media_type = "text/csv" if format == "csv" else "application/toml"
    return Response(FORMATS[format](sheets), media_type=media_type, headers=headers)


@router.get("/new")
def new(copy: str = "") -> HTMLResponse:
    if not copy:
        return _editor(_FRESH, {}, [])
    sheet = fleet().get(copy)
    if sheet is None:
        raise HTTPException(404, "There is no such ship")
    # The stated measures would not follow the changes.
    data = {name: value for name, value in concise(sheet).items() if name not in _STATED}
    return _editor(data | {"name": f"{sheet.name[:53]} (copy)"}, {}, [])


@router.get("/{file}")
def edit(file: str) -> HTMLResponse:
    origin = {"file": file, "stamp": FOLDER.stamp(file)}
    draft = Draft(1, data=read_toml(FOLDER.path(file)))
    draft.check()
    return _editor(draft.data, origin, [f"{file}: {doubt.text}." for doubt in draft.doubts])


def _editor(data: Data, origin: Data, doubts: list[str]) -> HTMLResponse:
    return page(
        "ship.html",
        value=_for_editor(data),
        origin=origin,
        doubts=doubts,
        types=bundled("weapons.toml"),
        charts=Charts().data,
    )


@router.post("/preview")
def preview(shown: Data) -> Data:
    """Each bank's arcs drawn, and the ship's strength or else what stands in the way."""
    weapons = _tables(shown.get("weapons"))[:100]
    masks = [[arc_mask(_arcs(b), Rules()) for b in _tables(w.get("mounts"))[:60]] for w in weapons]
    drawings = {mask: render("arcs.html", {"mask": mask}) for mask in set().union(*masks)}
    sheet, fault = None, ""
    try:
        sheet = check_ship({"name": "Unnamed"} | _from_editor(shown), "Not worked out yet")
    except BadInput as error:
        fault = str(error)
    return {
        "arcs": [[drawings[mask] for mask in banks] for banks in masks],
        "efficiency": sheet and sheet.efficiency(),
        "strength": render("strength.html", {"sheet": sheet, "fault": fault}),
    }


@router.post("")
def save(body: Data) -> Data:
    saving = fill(Saving, body, "The request")
    data = _from_editor(saving.data)
    sheet = check_ship(data, "The ship")
    return saving.keep_by_id(FOLDER, data, sheet.name, lambda: _create(sheet, saving.overwrite))


def _create(sheet: Sheet, overwrite: bool) -> str:
    ships = hangar.by_id([sheet])
    _keep(ships, overwrite)
    return OWN_SHIPS.files()[next(iter(ships))].name


router.delete("/{file}")(deleter(FOLDER))
