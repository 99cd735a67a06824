"""The user's own ships and rule sets, from the command line."""

import json
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from fullspread.cli.main import app
from fullspread.library.files import BadInput
from fullspread.library.rulesets import load_rules
from fullspread.library.setups import build_scenario, prepare
from fullspread.library.ships import bundled_fleet, fleet
from tests.ships.sheets import COLUMNS, MANUAL, TOML, delimited, rows

PAGE = Path("docs/ships.md").read_text(encoding="utf-8")
LEAST, CLUB = re.findall("```(?:text|toml)\n(.*?)```", PAGE, re.S)


def run(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_an_imported_ship_is_listed_shown_and_flown_by_its_id(home):
    file = write(home / "sheet.txt", MANUAL)
    tried = json.loads(run("ships", "import", file, "--dry-run", "--json").stdout)
    assert not (home / "ships").exists()
    assert json.loads(run("ships", "import", file, "--json").stdout) == tried
    assert json.loads(run("ships", "list", "--json").stdout)[59:] == tried
    # 1.43 x (16 + 2 x 36 / 3 + 12) x (4 x 5.8 + 2 x 4.4) / 100
    assert (tried[0]["id"], tried[0]["combat_efficiency"]) == ("harrier-mk-ii", 23.8)
    assert "2xf/p 2xf/s" in run("ships", "show", "Harrier-Mk-II").stdout
    assert "Harrier Mk II fires" in run("battle", "harrier-mk-ii", "d-7a", "--seed=1").stdout
    ladder = run("ladder", "harrier-mk-ii", "k-23b", "--rounds=1", "--jobs=1", "--json")
    assert {ship["id"] for ship in json.loads(ladder.stdout)["ships"]} == {"harrier-mk-ii", "k-23b"}
    scenario = Path("tests/fixtures/frail.toml").read_text(encoding="utf-8")
    ours = write(home / "ours.toml", re.sub('class = ".*"', 'class = "harrier-mk-ii"', scenario))
    assert build_scenario(prepare([str(ours)])).ships[0].design.cloak_power == 20


def test_the_manuals_example_imports(home):
    (ship,) = json.loads(run("ships", "import", write(home / "a.txt", LEAST), "--json").stdout)
    assert (ship["id"], ship["total_power"], ship["beams"]) == ("harrier-mk-ii", 36, 4)


def test_one_doubt_keeps_the_whole_file_out(home):
    refused = run("ships", "import", write(home / "sheet.txt", COLUMNS.replace("20  ", "28  ", 1)))
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "Harrier Mk I, line 6: total_power: the engines give 20" in refused.stderr
    assert fleet() == bundled_fleet()


def test_a_users_ship_is_overwritten_only_when_asked(home):
    own = write(home / "ships/Harrier Mk II.toml", TOML)
    assert run("ships", "import", write(home / "same.txt", MANUAL)).exit_code == 0
    other = write(home / "other.csv", delimited(rows({"Model": "Mk V"}, {"Superstructure": 18})))
    refused = run("ships", "import", other)
    assert refused.exit_code == 2
    assert "other figures for harrier-mk-ii. Add --replace" in refused.stderr
    assert (list(own.parent.iterdir()), own.read_text(encoding="utf-8")) == ([own], TOML)
    assert run("ships", "import", other, "--replace").exit_code == 0
    assert (len(fleet()), fleet()["harrier-mk-ii"].superstructure) == (61, 18)


def test_ids_keep_apart_from_bundled_ones_and_from_each_other(home):
    names = ["D-7M", "\u0417\u0432\u0435\u0437\u0434\u0430", "\u0413\u0440\u043e\u043c", "../../x"]
    table = delimited(rows(*({"Class": name, "Model": ""} for name in names)))
    kept = json.loads(run("ships", "import", write(home / "t.csv", table), "--json").stdout)
    assert [fleet()[ship["id"]].name for ship in kept] == names
    assert (kept[0]["id"], kept[3]["id"], fleet()["d-7m"].superstructure) == ("my-d-7m", "x", 20)


def test_a_broken_file_is_named_and_left_out(home):
    write(home / "ships/bad.toml", "name = ")
    listed = run("ships", "list", "--json")
    assert len(json.loads(listed.stdout)) == 59
    assert "bad.toml: this is not valid TOML" in listed.stderr


def test_export_writes_what_import_reads_and_overwrites_nothing(home):
    for file in (home / "out.csv", home / "out.toml"):
        assert run("ships", "export", "v-8-1", "-o", file).exit_code == 0
        assert run("ships", "import", file).exit_code == 0
        assert fleet()["v-8-type-1"] == fleet()["v-8-1"]
        assert "File exists" in run("ships", "export", "-o", file).stderr
    assert run("ships", "export", "--own", "--format=toml").stdout == file.read_text("utf-8")


def test_a_rule_set_goes_into_the_set_up_in_full(home):
    file = write(home / "rules/club.toml", CLUB)
    scenario = Path("tests/fixtures/frail.toml").read_text(encoding="utf-8")
    named = prepare([str(write(home / "ours.toml", f'rules = "club"\n{scenario}'))])
    setup = prepare(["constitution-ii", "d-7m"], "club", {"mine_damage": 15})
    assert (named["charts"], named["settings"]["mine_damage"]) == (setup["charts"], 12)
    assert prepare(["quick-skirmish"], str(file))["settings"]["fast_damage"] is True
    assert run("battle", "constitution-ii", "d-7m", "--rules=club", "--seed=1").exit_code == 0
    shutil.rmtree(home / "rules")
    battle = build_scenario(setup)
    ship = battle.ships[0].design
    assert (battle.rules.split_beams, battle.rules.mine_damage) == (False, 15)
    assert (ship.banks[-1].type.to_hit[2], ship.casualty_percent, ship.engine_stress[5]) == (
        10,
        5,
        1,
    )
    assert [row[0].part for row in ship.damage_chart[:2]] == ["shield_generator", "sensors"]
    assert named["scenario"]["rules"] == "house"
    assert prepare(["constitution-ii", "d-7m"])["charts"]["firing"]["L"][2] == 9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tactical = { mine_damage = 0 }", "tactical mine_damage: .* takes 1 to 200"),
        ("quick = { H4 = false }", "for the tactical game only"),
        ("firing = { W = [11] }", "firing W #1: .*less than or equal to 10"),
        ("firing = { Z = [5] }", "firing: there is no 'Z' to correct"),
        ("stress = { A = [0] }", "stress A: .*at least 11"),
        ("casualties = { 0 = 5 }", "casualties: a row is named 1 to 1000"),
        (f"damage.C.1 = {['galley'] * 10}", "damage C 1 #1: use one of shield_generator"),
        (f"damage.C.any = {['sensors'] * 10}", "damage C: there is no 'any'"),
    ],
)
def test_a_bad_rule_set_is_refused_with_its_field(home, text, message):
    write(home / "rules/club.toml", f'name = "Club"\n{text}')
    with pytest.raises(BadInput, match=f"club.toml: .*{message}"):
        load_rules("club")


def test_a_chart_too_short_for_a_weapon_is_named(home):
    write(home / "rules/club.toml", 'name = "Club"\nfiring = { W = [9, 8] }')
    assert "FH-3" in load_rules("club").misfits()
    refused = run("battle", "constitution-ii", "d-7m", "--rules=club")
    assert refused.exit_code == 2
    assert "Constitution Mk II does not fit these rules' charts: weapons #1" in refused.stderr
