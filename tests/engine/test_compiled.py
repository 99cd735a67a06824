"""The engine and captains compile under mypyc, and then play exactly as they do uncompiled."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.compile import compile_into

PLAY = """
import json, sys
from fullspread.captains.roster import LEVELS, hire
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
    dice = (KeyedDice if seed % 4 else StreamDice)(str(seed))
    play(battle, crew, dice, lambda events: [print(json.dumps(e.to_data())) for e in events])
    print(json.dumps(battle.copy().to_data()))
"""


def played(**environment):
    command = [sys.executable, "-c", PLAY]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr.strip(), done.stdout.splitlines()


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_compiled_engine_plays_the_same_battles(tmp_path):
    compile_into(tmp_path, optimise=False)
    compiled_module, compiled = played(PYTHONPATH=str(tmp_path))
    plain_module, plain = played()

    assert plain_module.endswith(".py")
    assert not compiled_module.endswith(".py")
    assert compiled == plain
