"""A build plays exactly as its source does, and is used only for that source."""

import os
import shutil
import subprocess
import sys

import pytest

from fullspread import builds

PLAY = """
import json, sys
from fullspread.captains.roster import LEVELS, admiral, hire
from fullspread.core.dice import KeyedDice, StreamDice
from fullspread.core.play import play
from fullspread.library.setups import new_battle, prepare
from fullspread.tactical import damage

print(damage.__file__, file=sys.stderr)
for seed in range(30):
    name = ["tests/fixtures/melee.toml", "bridge-crew"][seed % 2]
    name = name if seed < 12 else "tests/fixtures/quick-melee.toml"
    setup = prepare([name], "base" if seed % 5 == 4 else "house")
    battle = new_battle(setup)
    crew = {s: hire(LEVELS[(seed + i) % 3], s, setup["game"]) for i, s in enumerate(battle.sides())}
    if seed in (1, 12):
        crew[battle.sides()[0]] = admiral("", setup["game"], 0.2 if seed == 1 else 0.5)
    dice = (KeyedDice if seed % 4 else StreamDice)(str(seed))
    play(battle, crew, dice, lambda events: [print(json.dumps(e.to_data())) for e in events])
    print(json.dumps(battle.copy().to_data()))
"""
WHERE = "from fullspread.core import words; print(words.__file__, words.counted(1, 'hit'))"


def python(*arguments, **environment):
    environment = os.environ | {"FULLSPREAD_PLAIN": ""} | environment
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def compiled():
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    done = python("-m", "fullspread", "compile")
    assert done.returncode == 0, done.stderr


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(builds.PACKAGE, tmp_path / "fullspread")
    return tmp_path


def test_the_compiled_engine_plays_the_same_battles(compiled):
    fast, plain = python("-c", PLAY), python("-c", PLAY, FULLSPREAD_PLAIN="1")
    assert (fast.returncode, plain.returncode) == (0, 0), fast.stderr + plain.stderr
    assert plain.stderr.strip().endswith(".py")
    assert not fast.stderr.strip().endswith(".py")
    assert fast.stdout.splitlines() == plain.stdout.splitlines()


def test_an_edit_is_never_shadowed_though_it_keeps_the_files_size_and_date(compiled, checkout):
    assert str(builds.builds()) in python("-c", WHERE, PYTHONPATH=str(checkout)).stdout

    words = checkout / "fullspread" / "core" / "words.py"
    before = words.stat()
    words.write_bytes(words.read_bytes().replace(b'f"1 {noun}"', b'f"a {noun}"'))
    os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.rmtree(words.parent / "__pycache__", ignore_errors=True)
    assert python("-c", WHERE, PYTHONPATH=str(checkout)).stdout == f"{words} a hit\n"


def test_a_failed_build_says_why_is_not_tried_again_and_leaves_a_working_program(checkout):
    (checkout / "fullspread" / "core" / "broken.py").write_text("def (", encoding="utf-8")
    terms = {"PYTHONPATH": str(checkout), "FULLSPREAD_BUILDS": str(checkout / "builds")}
    untried = "from fullspread.builds import untried; print(untried())"
    assert python("-c", untried, **terms).stdout == "True\n"

    failed = python("-m", "fullspread", "compile", **terms)
    assert failed.returncode == 2
    assert "broken.py" in failed.stderr
    assert python("-c", untried, **terms).stdout == "False\n"
    assert python("-c", WHERE, **terms).stdout.endswith("words.py 1 hit\n")
