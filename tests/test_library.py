import json
import shutil

import pytest

from fullspread.library.charts import Charts
from fullspread.library.files import DATA, MAX_BYTES, BadInput, bundled
from fullspread.library.rulebook import rule_titles
from fullspread.library.settings import SETTINGS
from fullspread.library.setups import build_scenario, load_scenario, prepare
from fullspread.library.ships import Armament, fleet, load_ship

SHIP = (DATA / "ships/constitution-ii.toml").read_text(encoding="utf-8")
SCENARIO = (DATA / "scenarios/bridge-crew.toml").read_text(encoding="utf-8")


def saved(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "file.toml"
    path.write_bytes(text.encode(encoding))
    return str(path)


def test_the_fleet_has_59_ships_whose_efficiency_follows_from_their_figures():
    ships = fleet()
    assert len(ships) == 59
    for id, sheet in ships.items():
        if sheet.d and sheet.wdf:
            assert sheet.combat_efficiency == pytest.approx(sheet.d * sheet.wdf / 100, abs=0.11), id


def test_every_weapon_type_fits_its_chart():
    for name in bundled("weapons.toml"):
        (bank,) = Armament.model_validate({"type": name, "mounts": "1xf"}).banks(Charts())
        assert len(bank.type.damage) == len(bank.type.to_hit)
    assert len(bundled("weapons.toml")) == 80


def test_a_sheet_becomes_the_ship_that_it_describes():
    design = load_ship("constitution-ii").design("c", Charts())
    phasers, torpedo = design.banks[1], design.banks[3]
    assert (design.engines, design.casualty_percent) == ((20, 20, 4), 4)
    assert (phasers.count, phasers.arcs, phasers.type.max_power) == (2, ("f", "p"), 5)
    assert phasers.type.damage == (3,) * 10 + (2,) * 7 + (1,) * 3
    assert torpedo.type.to_hit == (10, 10, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1)


def test_a_sheets_own_figures_win_over_the_known_type(tmp_path):
    sheet = load_ship(saved(tmp_path, SHIP + "damage = 14\nspread = 3\n"))
    launcher = sheet.design("c", Charts()).banks[-1].type
    assert (launcher.damage[0], launcher.spread, launcher.chart) == (14, 3, "L")


def test_a_file_saved_on_windows_gives_the_same_ship(tmp_path):
    path = saved(tmp_path, SHIP.replace("\n", "\r\n"), "utf-8-sig")
    assert load_ship(path) == load_ship("Constitution-II")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("total_power = 44", "total_power = 45", "total_power: the engines give 44 .*found 45"),
        ("superstructure = 20", "", "superstructure is missing"),
        ("superstructure = 20", 'superstructure = "lots"', "superstructure: .*integer.*'lots'"),
        ("max_shield", "max_sheild", "max_sheild is not a known field"),
        ('"4/1"', '"4/0"', 'movement_ratio: write it like "4/1"'),
        ('"4/1"', '"1/1"', "limit of 30 points"),
        ('"FH-3"', '"FH-99"', "weapons #1: 'FH-99' is not a known type"),
        ("2xf/p", "2xq", "weapons #1 mounts: write mounts like"),
        ("2xf/p", "9xf " * 7, "60 at most"),
        ('damage_chart = "C"', 'damage_chart = "Z"', "no damage chart 'Z'"),
        ('"FH-3"', '"FH-3"\nchart = "A"', "chart A runs from 1 to 4"),
        ('name = "', 'name = "\\u001b[2J', "control characters"),
        ("name = ", "name ", "not valid TOML.*line 1"),
        ("name = ", "#" * MAX_BYTES + "\nname = ", "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_ship_file_is_refused_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=f"file.toml: .*{message}"):
        load_ship(saved(tmp_path, SHIP.replace(old, new, 1)))


def test_a_file_in_another_encoding_is_refused_with_its_cause(tmp_path):
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        load_ship(saved(tmp_path, SHIP, "utf-16"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("at = [30, 40]", "at = [30, 60]", r"Halcyon at \[30, 60\] is off the 60 by 60 map"),
        ("at = [30, 40]", "at = [22, 30]", "Halcyon .* is inside a planet"),
        ("at = [30, 40]", "at = [30, 20]", "shares a hex with an enemy"),
        ('facing = "N"', 'facing = "W"', "sides #1 ships #1 facing: use one of N, NE"),
        ('id = "iron-oath"', 'id = "halcyon"', "2 ships have the id 'halcyon'"),
        ('station = "helm"', 'station = "command"', "2 characters have the station 'command'"),
        ("skill = 65, ", "", "Captain Okonkwo needs a skill"),
        (
            'id = "red"',
            'id = "red"\ngoals = [{ kind = "destroy", ships = ["iron-oath"] }]',
            "not an enemy",
        ),
        ('id = "red"', 'id = "red"\ngoals = [{ kind = "reach" }]', "needs `at`"),
        ('id = "red"', 'id = "red"\ngoals = [{ kind = "points", turn = 2 }]', "takes no `turn`"),
        ('id = "red"', 'id = "red"\ngoals = [{ kind = "escape", count = 2 }]', "more ships than"),
        ('id = "iron-oath"', 'id = "iron-oath"\narrives = 2', "there from the start"),
        ('id = "iron-oath"', 'id = "iron-oath"\ndamage = { superstructure = 99 }', "less than"),
        ('id = "iron-oath"', 'id = "iron-oath"\ndamage = { engines = [1] }', "each of its 3"),
        ('id = "iron-oath"', 'id = "iron-oath"\ndamage = { out = ["galley"] }', "no 'galley'"),
        ('"d-7m"', '"d-7z"', "There is no ship 'd-7z'.*Did you mean"),
        ("[map]", "[settings]\nsplit_beam = false\n[map]", "Did you mean split_beams"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_scenario_file_is_refused_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=f"file.toml: .*{message}"):
        prepare([saved(tmp_path, SCENARIO.replace(old, new, 1))])


def test_a_set_up_needs_none_of_its_files_again(tmp_path):
    shutil.copy(DATA / "ships/d-7s.toml", tmp_path / "mine.toml")
    setup = prepare([saved(tmp_path, SCENARIO.replace('"d-7m"', '"mine.toml"'))])
    shutil.rmtree(tmp_path)
    assert build_scenario(json.loads(json.dumps(setup))).ships[1].design.cloak_power == 32


def test_a_duel_is_bows_on_at_20_hexes_in_the_middle_of_the_map():
    duel = build_scenario(prepare(["d-7m", "d-7m"]))
    blue, red = duel.ships
    assert (duel.map.width, duel.map.height, duel.rules.turn_limit) == (60, 60, 30)
    assert (blue.side, blue.facing, red.side, red.facing) == ("blue", 0, "red", 3)
    assert (blue.at[0] - red.at[0], blue.at[1] - red.at[1]) == (0, 20)
    assert blue.crew_efficiency == red.crew_efficiency == 50
    assert blue.name != red.name


def test_bridge_crew_fills_every_station():
    ship = load_scenario("bridge-crew").ships()[0]
    assert (ship.design, len({c.station for c in ship.characters})) == ("constitution-ii", 8)


def test_base_rules_turn_off_the_house_rules_and_changes_go_on_top():
    values = SETTINGS["tactical"].resolve("base", {"H4": "on", "mine-damage": "12"})
    assert [name for name, value in values.items() if value is True] == ["split_beams"]
    assert values["mine_damage"] == 12
    assert sum(value is True for value in SETTINGS["tactical"].resolve("house").values()) == 11


def test_the_rulebook_states_every_rule_that_a_setting_names():
    assert list(rule_titles()) == [f"{part}{n}" for part in "THQ" for n in range(1, 13)][:-1]
    for catalogue in SETTINGS.values():
        assert {s.metadata["rule"] for s in catalogue.fields.values()} <= set(rule_titles())
