"""Reads the TOML files that people write, and those in the package."""

import fnmatch
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from itertools import count
from operator import attrgetter
from pathlib import Path
from zlib import crc32

from fullspread.core.events import Data

DATA = Path(__file__).parent / "data"
MAX_BYTES = 1_000_000

# Windows allows no file of these names, whatever its suffix.
_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{n}" for port in ("com", "lpt") for n in range(10)
}


class BadInput(Exception):
    """Something that a person gave cannot be used. The message names the cause."""


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Names the file in any complaint about what was read from it."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def data_folder() -> Path:
    """Where the user's games and files are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("FULLSPREAD_HOME") or user_data_path("fullspread", appauthor=False))


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{error.strerror}.") from error
    except ValueError as error:
        raise BadInput("no file can have that name on this system.") from error
    if len(raw) > most:
        raise BadInput(f"the file is over the limit of {most:,} bytes.")
    return raw


def decode(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput("the file is not UTF-8 text. Save it as UTF-8.") from error


def parse_toml(text: str) -> Data:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"this is not valid TOML: {error}.") from error


def read_toml(path: Path) -> Data:
    with blaming(path):
        return parse_toml(decode(read_bytes(path)))


@cache
def bundled(name: str) -> Data:
    """Shared between callers, so not to be changed."""
    return read_toml(DATA / name)


def slug(name: str) -> str:
    """For a file's name. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]


def write_new(path: Path, raw: bytes) -> None:
    """All of it reaches the disk, or no file is left."""
    file = path.open("xb")
    try:
        with file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise


def write_over(path: Path, raw: bytes) -> None:
    """A crash or a full disk leaves the old file or the new, and never a part of either."""
    path = path.resolve()
    spare = path.with_name(f".{path.name}.saving")
    try:
        spare.unlink(missing_ok=True)
        write_new(spare, raw)
        spare.replace(path)
    finally:
        with suppress(OSError):
            spare.unlink()


def write_new_toml(folder: Path, name: str, data: Data, fallback: str = "untitled") -> Path:
    """Under a name that no other file has."""
    import tomlkit

    raw, stem = tomlkit.dumps(data).encode(), slug(name) or fallback
    try:
        path = next(p for n in count(1) if not (p := folder / f"{stem}-{n}.toml").exists())
        folder.mkdir(parents=True, exist_ok=True)
        write_new(path, raw)
    except OSError as error:
        raise BadInput(f"{error.filename or folder}: {error.strerror}.") from error
    return path


def toml_files(folder: Path) -> list[Path]:
    return _toml_among(folder, _names_in(folder))


def _names_in(folder: Path) -> tuple[str, ...]:
    try:
        return tuple(os.listdir(folder))  # noqa: PTH208 (making a Path of each is most of the cost)
    except OSError:
        return ()


def _toml_among(folder: Path, names: Sequence[str]) -> list[Path]:
    """Not hidden ones, such as macOS leaves beside each file on a memory stick."""
    return [folder / name for name in sorted(fnmatch.filter(names, "[!.]*.toml"))]


def legible_name(path: Path) -> str:
    """As pages know the file, even if its name is not in the system's encoding."""
    return path.name.encode(errors="surrogateescape").decode(errors="replace")


@cache
def bundled_ids(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in toml_files(DATA / folder)))


def own_id(name: str, folder: str) -> str:
    """The id for a user's ship or rule set of this name. It is never a bundled one's."""
    id = slug(name)
    if not id or len(name) > 60 or any(c.isalnum() and not c.isascii() for c in name):
        # The slug has lost what may tell two names apart.
        id = f"{id[:50]}-{crc32(name.encode(errors='replace')):08x}".lstrip("-")
    return f"my-{id}" if id in _reserved(folder) else id


@cache
def _reserved(folder: str) -> set[str]:
    return _DEVICES | ({"house", "base"} if folder == "rules" else set(bundled_ids(folder)))


def own_files(folder: str) -> tuple[Mapping[str, Path], Sequence[str]]:
    """The TOML files in one of the user's folders by id, and why any is left out."""
    place = data_folder() / folder
    return _by_id(place, _names_in(place))


@lru_cache(maxsize=8)  # a list of scenarios looks up each one's ships
def _by_id(place: Path, names: tuple[str, ...]) -> tuple[Mapping[str, Path], Sequence[str]]:
    found: dict[str, Path] = {}
    faults = []
    for path in sorted(_toml_among(place, names), key=attrgetter("stem")):
        id = own_id(path.stem, place.name)
        if found.setdefault(id, path) is not path:
            faults.append(f"{path}: {found[id].name} has the same id, {id}. Rename one of them.")
    return found, faults


def locate(name: str, folder: str, beside: Path = Path()) -> Path:
    """The file that an id or a path names. `folder` is "ships" or "scenarios"."""
    from difflib import get_close_matches

    ids = bundled_ids(folder)
    if name.lower() in ids:
        return DATA / folder / f"{name.lower()}.toml"
    if name.lower().endswith(".toml"):
        return beside / name
    own = own_files(folder)[0]
    if name.lower() in own:
        return own[name.lower()]
    near = get_close_matches(name.lower(), [*ids, *own], n=3)
    hint = (
        f"Did you mean {' or '.join(near)}?" if near else f"`fullspread {folder} list` has the ids."
    )
    raise BadInput(f"There is no {folder[:-1]} {name!r}, and it is not a .toml file. {hint}")
