"""The editor for the host's rule sets."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.library.charts import LOCATIONS, Charts, location_name
from fullspread.library.files import BadInput, own_id, read_toml
from fullspread.library.folders import Folder
from fullspread.library.forms import fill
from fullspread.library.rulesets import CHARTS, OWN_RULES, RuleSet, check_rules
from fullspread.library.settings import SETTINGS
from fullspread.web.editing import Saving, deleter
from fullspread.web.rendering import page
from fullspread.web.typed import numbers_in

router = APIRouter(prefix="/rules")

FOLDER = Folder("rules")


def _for_editor(rules: RuleSet) -> Data:
    """The charts in full, so that one figure can be put right without typing the rest."""
    shown = rules.model_dump(exclude_defaults=True) | rules.charts().data
    for kind in ("firing", "stress"):
        shown[kind] = {name: " ".join(map(str, row)) for name, row in shown[kind].items()}
    for game in SETTINGS.keys() & shown.keys():
        shown[game] = SETTINGS[game].checked(shown[game])
    return shown


def _from_editor(shown: Data) -> Data:
    data = dict(shown)
    for kind in ("firing", "stress"):
        if isinstance(data.get(kind), dict):
            data[kind] = {name: numbers_in(row) for name, row in data[kind].items()}
    for kind in CHARTS:
        corrections = _changes(data.pop(kind, {}), Charts().data[kind])
        data |= {kind: corrections} if corrections else {}
    return data


def _changes(given: Any, usual: Any) -> Any:
    if not (isinstance(given, dict) and isinstance(usual, dict)):
        return given
    rows = {k: _changes(row, usual.get(k)) for k, row in given.items() if row != usual.get(k)}
    return {name: row for name, row in rows.items() if row != {}}


@router.get("/new")
def new() -> HTMLResponse:
    return _editor(_for_editor(RuleSet(name="New")) | {"name": None}, {})


@router.get("/{file}")
def edit(file: str) -> HTMLResponse:
    origin = {"file": file, "stamp": FOLDER.stamp(file)}
    return _editor(_for_editor(check_rules(read_toml(FOLDER.path(file)), file)), origin)


def _editor(value: Data, origin: Data) -> HTMLResponse:
    return page(
        "ruleset.html",
        value={name: item for name, item in value.items() if item is not None},
        origin=origin,
        games=SETTINGS,
        usual=Charts().data,
        locations={location: location_name(location) for location in LOCATIONS},
    )


@router.post("")
def save(body: Data) -> Data:
    saving = fill(Saving, body, "The request")
    data = _from_editor(saving.data)
    rules = check_rules(data, "The rule set")

    def create() -> str:
        return FOLDER.save(data, rules.name, _claim(rules.name, saving.overwrite))

    return saving.keep_by_id(FOLDER, data, rules.name, create) | {"misfits": rules.misfits()}


def _claim(name: str, overwrite: bool) -> str:
    """A file called after the rule set, since that is what --rules takes."""
    id = own_id(name, "rules")
    path = OWN_RULES.files().get(id) or FOLDER.place() / f"{id}.toml"
    try:
        with suppress(FileExistsError):
            path.parent.mkdir(parents=True)
        path.touch(exist_ok=overwrite)
    except FileExistsError:
        clash = f"You already have a rule set {id}. Go on only to overwrite it"
        raise HTTPException(409, clash) from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from error
    return path.name


router.delete("/{file}")(deleter(FOLDER))
