"""Reads the TOML files that people write, and those in the package."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

from fullspread.core.events import Data

DATA = Path(__file__).parent / "data"
MAX_BYTES = 1_000_000


class BadInput(Exception):
    """Something that a person gave cannot be used. The message names the cause."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Names the file in any complaint about what was read from it."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def read_toml(path: Path) -> Data:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadInput(f"{path}: the file is over the limit of {MAX_BYTES:,} bytes.")
        return tomllib.loads(raw.decode("utf-8-sig"))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: the file is not UTF-8 text. Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: this is not valid TOML: {error}.") from error


@cache
def bundled(name: str) -> Data:
    """Shared between callers, so not to be changed."""
    return read_toml(DATA / name)


def slug(name: str) -> str:
    """For a file's name. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]


def write_new_toml(folder: Path, name: str, data: Data, fallback: str = "untitled") -> Path:
    """Under a name that no other file has."""
    import tomlkit

    text, stem = tomlkit.dumps(data), slug(name) or fallback
    try:
        path = next(p for n in count(1) if not (p := folder / f"{stem}-{n}.toml").exists())
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"{error.filename or folder}: {error.strerror}.") from error
    return path


def bundled_ids(folder: str) -> list[str]:
    return sorted(path.stem for path in (DATA / folder).glob("*.toml"))


def locate(name: str, folder: str, beside: Path = Path()) -> Path:
    """The file that an id or a path names. `folder` is "ships" or "scenarios"."""
    from difflib import get_close_matches

    ids = bundled_ids(folder)
    if name.lower() in ids:
        return DATA / folder / f"{name.lower()}.toml"
    if name.lower().endswith(".toml"):
        return beside / name
    near = get_close_matches(name.lower(), ids, n=3)
    hint = (
        f"Did you mean {' or '.join(near)}?" if near else f"`fullspread {folder} list` has the ids."
    )
    raise BadInput(f"There is no {folder[:-1]} {name!r}, and it is not a .toml file. {hint}")
