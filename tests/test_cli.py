import json
import os
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from fullspread.cli.main import app


def run(line):
    return CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)


def value(line):
    result = run(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_seed_narrates_the_same_whole_fight_in_any_process():
    command = [sys.executable, "-m", "fullspread", "battle", "constitution-ii", "d-7m", "--seed=1"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": salt}, text=True)
        for salt in "12"
    )
    result = value("battle constitution-ii d-7m --seed 1")
    assert first == second != run("battle constitution-ii d-7m --seed 2").stdout
    assert " fires " in first
    assert f"Turn {result['turns']}\n" in first
    assert f"{result['winner'].capitalize()} wins." in first
    assert result["orders"] > 10
    assert [ship["side"] for ship in result["ships"]] == ["blue", "red"]


def test_the_version_is_the_changelogs_latest():
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert run("--version").stdout.split()[-1] == changelog.split("\n## ")[1].split()[0]


def test_dice_shows_each_roll_with_its_rule():
    told = run("battle bridge-crew --seed 1 --dice").stdout
    assert "Lt Varga, helm operation: d100 shows" in told
    assert "[T5]" in told


def test_options_reach_the_battle():
    assert value("battle d-7m d-7m --seed 1 --set turn_limit=1")["turns"] == 1
    assert "full lock" not in run("battle bridge-crew --seed 1 --rules base").stdout
    assert "full lock" in run("battle bridge-crew --seed 1 --rules base --set H3=on").stdout
    assert value("battle d-7m d-7m --seed 1 --captains random,officer")["winner"] == "red"
    assert value("battle d-7m d-7m --seed 1 --captains officer,random")["winner"] == "blue"


def test_ships_are_listed_and_shown():
    ships = {ship["id"]: ship for ship in value("ships list")}
    assert len(ships) == 59
    assert ships["d-7m"] == {
        "id": "d-7m",
        "name": "D-7M",
        "superstructure": 20,
        "total_power": 44,
        "beams": 4,
        "missiles": 2,
        "max_shield": 12,
        "cloak_power": None,
        "combat_efficiency": 29.3,
    }
    assert len(run("ships list").stdout.splitlines()) == 60
    assert "sources differ: total power" in run("ships show v-8-1").stdout
    assert value("ships show v-8-1")["cloak_power"] == 15


def test_scenarios_and_settings_are_listed():
    listed = {(row["id"], row["game"]) for row in value("scenarios list")}
    assert listed > {
        ("first-contact", "tactical"),
        ("bridge-crew", "tactical"),
        ("quick-skirmish", "quick"),
    }
    assert "First contact (tactical, 1 player, about" in run("scenarios list").stdout
    assert all(row["sides"] and row["turns"] for row in value("scenarios list"))
    assert {"split_beams", "mine_damage"} <= {row["name"] for row in value("settings")}
    assert "Beams in any phase" in run("settings").stdout


@pytest.mark.parametrize(
    ("options", "shots"),
    [
        ("--chart W --range 5", [(9, 9)]),
        ("--chart w --range 5 --evasion 3", [(6, 6)]),
        ("--chart W --range 5 --evading", [(4, 4)]),
        ("--chart W --range 5 --torpedo --evasion 3", [(6, 3)]),
        (
            "--chart W --range 5 --torpedo --evasion 3 --spread 5",
            [(6, 3), (7, 3), (8, 4), (9, 4), (9, 4)],
        ),
        ("--chart L --range 1 --torpedo --proximity", [(10, 10)]),
        ("--chart L --range 12 --torpedo --proximity", [(3, 3)]),
        ("--chart L --range 13 --torpedo --proximity", [(0, 0)]),
    ],
)
def test_odds_of_a_shot(options, shots):
    assert [(s["to_hit"], s["full"]) for s in value(f"odds shot {options}")["shots"]] == shots


def test_the_other_odds():
    assert value("odds evasion --tactics 65 --helm 80 --against 45")["bonus"] == 3
    assert value("odds evasion --tactics 45 --helm 45 --against 73")["bonus"] == 0
    assert value("odds blind --skill 63 --roll 38")["to_hit"] == 2
    assert value("odds breach --superstructure 24 --damage 9")["percent"] == 38
    assert value("odds escape --dex 50 --end 100")["death"] == "1/8"
    assert value("odds escape --dex 50 --end 6 --luc 60")["death"] == "1/5"
    assert "38%" in run("odds breach --superstructure 24 --damage 9").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("battle constitution-2 d-7m", "Did you mean constitution-i"),
        ("battle d-7m", "two ships"),
        ("battle a b c", "two ships"),
        ("battle nowhere.toml", "No such file"),
        ("battle first-contact --rules mine", "Use house, base"),
        ("battle first-contact --set H4", "NAME=VALUE"),
        ("battle first-contact --set H4=maybe", "on or off"),
        ("battle first-contact --set H6=off", "always holds"),
        ("battle first-contact --set turn_limit=0", "1 to 200"),
        ("battle first-contact --captains ensign", "random, cadet, officer"),
        ("battle first-contact --captains cadet,cadet,cadet", "blue, red"),
        ("ships show tardis", "no ship 'tardis'"),
        ("odds shot --chart Z --range 3", "no firing chart 'Z'"),
        ("odds breach --superstructure 0 --damage 3", "--superstructure"),
        ("odds blind --skill 50 --roll 101", "--roll"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(line, cause):
    result = run(f"{line} --json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(f"serve --no-browser --port {taken.getsockname()[1]}")
    assert result.exit_code == 2
    assert "Choose another with --port" in result.stderr


@pytest.mark.parametrize(
    ("test", "chance"),
    [
        ("3 --skill 2 --target 7", "19/27"),
        ("4 --skill 4 --target 4", "1"),
        ("1 --skill -1 --target 12", "0"),
    ],
)
def test_the_odds_of_a_quick_test(test, chance):
    assert value(f"odds test --dice {test}")["chance"] == chance
    assert run("odds test --dice 0 --skill 2 --target 7").exit_code == 2


def test_a_quick_scenario_is_narrated_and_takes_its_own_settings():
    result = value("battle quick-skirmish --seed 1")
    told = run("battle quick-skirmish --seed 1").stdout
    assert f"Round {result['turns']}\n" in told
    assert result["reason"] in told
    assert " rolls " not in told
    assert "d6 shows" in run("battle quick-skirmish --seed 1 --dice").stdout
    assert [ship["side"] for ship in result["ships"]] == ["blue", "red"]
    assert value("battle quick-skirmish --seed 1 --set round_limit=1")["winner"] is None
    assert value("battle quick-skirmish --seed 1 --captains random,officer")["winner"] == "red"
    refused = run("battle quick-skirmish --set H4=off")
    assert (refused.exit_code, "tactical game only" in refused.stderr) == (2, True)
