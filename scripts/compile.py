"""Compiles the engine and the captains with mypyc into a copy of the package.

    python scripts/compile.py FOLDER

FOLDER then serves as a PYTHONPATH. The build stays outside src/, because a compiled module beside
its source would silently shadow every later edit.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "src" / "fullspread"
COMPILED = ("core", "tactical", "quick", "captains")


def compile_into(folder: Path, optimise: bool = True) -> None:
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(PACKAGE, folder / "fullspread", ignore=ignore, dirs_exist_ok=True)
    modules = [
        str(path.relative_to(folder))
        for name in COMPILED
        for path in sorted((folder / "fullspread" / name).rglob("*.py"))
        if path.name != "__init__.py"
    ]
    levels = {"MYPYC_OPT_LEVEL": "2" if optimise else "0", "MYPYC_DEBUG_LEVEL": "0"}
    command = [sys.executable, "-m", "mypyc", *modules]
    subprocess.run(command, cwd=folder, env=os.environ | levels, check=True)


if __name__ == "__main__":
    compile_into(Path(sys.argv[1]).resolve())
