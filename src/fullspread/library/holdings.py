"""One of the user's folders of files, each read again only when it has changed."""

from collections.abc import Callable, Mapping
from pathlib import Path
from stat import S_ISREG

from fullspread.core.events import Data
from fullspread.library.files import BadInput, data_folder, legible_name, own_files, read_toml


class Holding[T]:
    """`check` is given a file's data and its name."""

    def __init__(self, name: str, check: Callable[[Data, str], T]) -> None:
        self.name = name
        self.check = check
        self._kept: dict[Path, tuple[object, T | BadInput]] = {}

    def folder(self) -> Path:
        return data_folder() / self.name

    def files(self) -> Mapping[str, Path]:
        return own_files(self.name)[0]

    def file_names(self) -> dict[str, str]:
        return {id: legible_name(path) for id, path in self.files().items()}

    def read(self) -> tuple[dict[str, T], list[str]]:
        """Those that can be read by id, which are not to be changed, and why the rest cannot."""
        files, clashes = own_files(self.name)
        faults = list(clashes)
        self._kept = kept = {path: self._load(path) for path in files.values()}
        found = {}
        for id, (_, item) in zip(files, kept.values(), strict=True):
            if isinstance(item, BadInput):
                faults.append(str(item))
            else:
                found[id] = item
        return found, faults

    def _load(self, path: Path) -> tuple[object, T | BadInput]:
        try:
            status = path.stat()
        except OSError as error:
            return None, BadInput(f"{path}: {error.strerror}.")
        if not S_ISREG(status.st_mode):
            return None, BadInput(f"{path}: this is not an ordinary file.")
        stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        known = self._kept.get(path)
        if known and known[0] == stamp:
            return known
        try:
            return stamp, self.check(read_toml(path), str(path))
        except BadInput as error:
            return stamp, error
