"""The user's crews and scenarios, which a page knows only by their files' names."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from threading import Lock

from fullspread.core.events import Data
from fullspread.library.files import (
    MAX_BYTES,
    BadInput,
    blaming,
    data_folder,
    legible_name,
    read_bytes,
    toml_files,
    write_new_toml,
    write_over,
)

_saving = Lock()


class Changed(BadInput):
    """The file is not as it was when it was opened."""


@dataclass(frozen=True)
class Folder:
    name: str

    def place(self) -> Path:
        return data_folder() / self.name

    def paths(self) -> dict[str, Path]:
        return {legible_name(path): path for path in toml_files(self.place())}

    def path(self, file: str) -> Path:
        """Only a listed name: a page must not be able to make the server read any file."""
        paths = self.paths()
        if file not in paths:
            raise BadInput(f"There is no {file!r:.80} in the list of your {self.name}.")
        return paths[file]

    def stamp(self, file: str) -> str:
        """It changes whenever the file does."""
        return sha256(self._bytes(file)).hexdigest()[:16]

    def _bytes(self, file: str) -> bytes:
        path = self.path(file)
        with blaming(path):
            return read_bytes(path)

    def save(self, data: Data, name: str, file: str = "", stamp: str | None = None) -> str:
        """Over `file`, if its `stamp` holds or is None. With no such file, as a new one that is
        called after `name`. Returns the file's name."""
        from fullspread.library.rewriting import rewritten

        with _saving:
            known = file in self.paths()
            if known and stamp not in (None, self.stamp(file)):
                raise Changed(f"{file} has been changed meanwhile")
            old = self._bytes(file).decode("utf-8-sig", "replace") if known else ""
            text = rewritten(old.replace("\r\n", "\n"), data)
            raw = (text.replace("\n", "\r\n") if "\r\n" in old else text).encode()
            if len(raw) > MAX_BYTES:
                raise BadInput(f"The file would be over the limit of {MAX_BYTES:,} bytes.")
            path = self.path(file) if known else write_new_toml(self.place(), name, {})
            try:
                write_over(path, raw)
            except OSError as error:
                if not old:  # it was made only to claim the name
                    with suppress(OSError):
                        path.unlink()
                raise BadInput(f"{path}: {error.strerror}.") from error
        return legible_name(path)

    def delete(self, file: str) -> None:
        try:
            self.path(file).unlink()
        except OSError as error:
            raise BadInput(f"{error.filename}: {error.strerror}.") from error


CREWS = Folder("crews")
SCENARIOS = Folder("scenarios")
