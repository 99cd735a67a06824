"""What the editors share."""

from collections.abc import Callable, Mapping
from urllib.parse import quote

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.damage import system_names
from fullspread.library.files import BadInput, own_id
from fullspread.library.folders import Changed, Folder
from fullspread.library.forms import Form
from fullspread.library.quick.crews import LOOKS
from fullspread.library.ships import Sheet, fleet
from fullspread.quick import names
from fullspread.web.rendering import page, render

router = APIRouter()


class Saving(Form):
    """`file` and its `stamp` are blank for a new one. `source` is what the editor opened."""

    data: Data
    file: str = ""
    stamp: str = ""
    source: str = ""
    overwrite: bool = False

    def keep(self, folder: Folder, data: Data, name: str) -> Data:
        try:
            file = folder.save(data, name, self.file, None if self.overwrite else self.stamp)
        except Changed as error:
            raise HTTPException(409, f"{error}. Go on only to overwrite those changes") from error
        return _receipt(folder, file)

    def keep_by_id(self, folder: Folder, data: Data, name: str, create: Callable[[], str]) -> Data:
        """For a ship or a rule set, whose file's name is its id. `create` writes and names a new
        file."""
        known = self.file in folder.paths()
        reply = self.keep(folder, data, name) if known else _receipt(folder, create())
        return reply | {"id": own_id(reply["file"].removesuffix(".toml"), folder.name)}


def _receipt(folder: Folder, file: str) -> Data:
    origin = {"file": file, "stamp": folder.stamp(file), "source": file}
    return {"file": file, "origin": origin, "url": f"/{folder.name}/{quote(file)}"}


def deleter(folder: Folder) -> Callable[[str], Data]:
    """The route that deletes one of a folder's files."""

    def delete(file: str) -> Data:
        folder.delete(file)
        return {"url": f"/{folder.name}"}

    return delete


def _damage_fields(name: str, sheet: Sheet) -> str:
    design = sheet.design(name, Charts())
    return render("editor/damage.html", {"design": design, "systems": system_names(design)})


def editor_page(template: str, own: Mapping[str, Sheet], **context: object) -> HTMLResponse:
    """`own` are the classes that what is being edited names already."""
    damage = {name: _damage_fields(name, sheet) for name, sheet in own.items()}
    shared = {"classes": fleet() | dict(own), "damage": damage, "names": names, "looks": LOOKS}
    return page(template, 200, **shared, **context)


@router.get("/damage-fields")
def damage_fields(design: str) -> Data:
    """The part of a ship's form that depends on its class."""
    sheet = fleet().get(design)
    if sheet is None:
        raise BadInput("Choose a class from the list.")
    return {"html": _damage_fields(design, sheet)}
