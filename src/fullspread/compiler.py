"""Compiles the engine and the captains with mypyc, for `builds` to find."""

import shutil
import subprocess
import sys
from compileall import compile_dir
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from fullspread.builds import ENGINE, PACKAGE, builds, folder_for, sources

KEPT = 3  # builds, since a running program may still import from an old one

# Forecasts spend no time in these, and they would add much to the wait.
_LEFT_PLAIN = (
    "*/__init__.py",
    "*/acts.py",
    "*/dials.py",
    "*/prospects.py",
    "*/standing.py",
    "quick/narration/lines.py",
    "tactical/narration/*",
    "tactical/odds.py",
)
# A higher level compiles more slowly, and plays only a twentieth faster. GCC's check of the
# generated C's indentation would double the wait.
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(sys.argv[1:], opt_level="1", debug_level="0", group_name="fullspread.engine")
for module in modules:
    if "-Werror" in module.extra_compile_args:  # not Microsoft's compiler
        module.extra_compile_args = [*module.extra_compile_args, "-Wno-misleading-indentation"]
setup(name="engine", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""


class CannotCompile(Exception):
    pass


def compile_engine() -> Path:
    """The build appears whole, or not at all. A failure leaves its folder empty."""
    if not (find_spec("mypyc") and find_spec("setuptools")):
        raise CannotCompile('Install the `fast` extra first: pip install ".[fast]"')
    try:
        builds().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=builds(), prefix="unfinished-") as scratch:
            folder = _compile_in(Path(scratch))
        for old in sorted(builds().iterdir(), key=lambda path: -path.stat().st_mtime)[KEPT:]:
            shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise CannotCompile(f"{builds()}: {error.strerror}.") from error
    return folder


def _compile_in(scratch: Path) -> Path:
    copy = scratch / "fullspread"
    for part in ENGINE:
        shutil.copytree(PACKAGE / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "__init__.py").touch()
    modules = [
        str(path.relative_to(scratch))
        for path in sources(copy)
        if not any(path.match(pattern) for pattern in _LEFT_PLAIN)
    ]
    command = [sys.executable, "-c", _SETUP, *modules]
    done = subprocess.run(
        command, cwd=scratch, capture_output=True, encoding="locale", errors="replace"
    )
    folder = folder_for(copy)  # the source itself may have been edited meanwhile
    folder.mkdir(exist_ok=True)
    if done.returncode:
        raise CannotCompile("\n".join((done.stderr or done.stdout).splitlines()[-5:]))
    if not (folder / "fullspread").exists():
        compile_dir(copy, quiet=2, ddir=folder / "fullspread")
        copy.rename(folder / "fullspread")
    return folder
