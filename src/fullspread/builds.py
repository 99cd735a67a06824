"""Finds the compiled build of the engine, if there is one of exactly this source.

A build lives in a folder named for a hash of its source, so an edit can never be shadowed by it.
"""

import os
import sys
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE = Path(__file__).parent
ENGINE = ("core", "tactical", "quick", "captains")


def builds() -> Path:
    return Path(os.environ.get("FULLSPREAD_BUILDS") or Path(sys.prefix, "fullspread-builds"))


def sources(package: Path) -> list[Path]:
    found = [
        Path(folder, name)
        for part in ENGINE
        for folder, _, names in os.walk(package / part)
        for name in names
        if name.endswith(".py")
    ]
    return sorted(found, key=str)


def folder_for(package: Path) -> Path:
    digest = blake2b(EXTENSION_SUFFIXES[0].encode(), digest_size=12)
    skipped = len(os.fsencode(package))
    for path in sources(package):
        digest.update(os.fsencode(path)[skipped:] + b"\0" + path.read_bytes() + b"\0")
    return builds() / digest.hexdigest()


def current_build() -> Path | None:
    if os.environ.get("FULLSPREAD_PLAIN") or not builds().is_dir():
        return None
    folder = folder_for(PACKAGE)
    return folder if (folder / "fullspread").is_dir() else None


def untried() -> bool:
    """Whether compiling this source has neither worked nor failed."""
    return not (os.environ.get("FULLSPREAD_PLAIN") or folder_for(PACKAGE).is_dir())
