"""Ships, crews, scenarios and rule sets, as written for each release, still open whole."""

import tomllib
from pathlib import Path

import pytest

from fullspread.library.crews import load_crew
from fullspread.library.rulesets import load_rules
from fullspread.library.setups import load_scenario, new_battle, prepare
from fullspread.library.ships import load_ship

FILES = sorted(Path("tests/fixtures").glob("files-*/*/*.toml"))
READERS = {"ships": load_ship, "scenarios": load_scenario, "crews": lambda p: load_crew(Path(p))}


@pytest.mark.parametrize("path", [p for p in FILES if p.parent.name != "rules"], ids=str)
def test_nothing_in_a_file_is_dropped(path):
    def holds(read, written):
        if isinstance(written, dict):
            return all(holds(read[key], value) for key, value in written.items())
        if isinstance(written, list):
            return all(holds(*pair) for pair in zip(read, written, strict=True))
        return read == written

    form = READERS[path.parent.name](str(path))
    assert holds(form.model_dump(by_alias=True), tomllib.loads(path.read_text(encoding="utf-8")))


def test_a_rule_set_still_sets_its_rules():
    rules = "tests/fixtures/files-1/rules/thursday-club.toml"
    assert load_rules(rules).settings("quick")["fast_damage"] is True
    view = new_battle(prepare(["d-7m", "d-7m"], rules)).knowledge("blue")
    assert (view.rules.split_beams, view.rules.mine_damage) == (False, 12)
    assert view.ships["blue"].design.casualty_percent == 5
