"""Suggesting an enemy."""

import shutil

import pytest

from fullspread.forecast.balance import Heat, Target
from fullspread.forecast.running import Series, Trial
from fullspread.library.files import BadInput, data_folder
from fullspread.library.opponents import Opposition
from fullspread.library.saving import save_scenario
from fullspread.library.setups import new_battle, prepare
from fullspread.library.variants import roster
from tests.test_cli import run, value


def test_a_suggestion_is_saved_as_a_scenario_that_gives_its_confirmed_figures(tmp_path):
    terms = "--battles 30 --seed 1 --jobs 1 --captains cadet"
    line = f"balance quick-skirmish --wins 30 --within 15 --set salvos=1 {terms} --save {tmp_path}"
    (tmp_path / "quick-skirmish-1.toml").write_text("mine")
    found = value(line)
    best = found["suggestions"][0]
    assert found["met"] and best["meets"] and not best["certain"]
    assert 5 <= best["wins"] <= 13
    again = value(f"forecast {best['file']} {terms}")
    assert (again["wins"]["blue"], again["intervals"]["blue"]) == (best["wins"], best["interval"])
    assert len(again["ships"]) == best["ships"] + 1
    assert (tmp_path / "quick-skirmish-1.toml").read_text() == "mine"


def test_on_the_map_it_finds_a_pushover_of_the_enemys_own_faction():
    found = value("balance bridge-crew --wins 100 --death 0 --battles 5 --seed 1 --jobs 1")
    best = found["suggestions"][0]
    assert (best["meets"], best["wins"], best["risk"]["died"]) == (True, 5, 0)
    assert "Klingon" in best["enemy"] or "present" in best["enemy"]


def test_it_says_when_nothing_meets_the_target():
    line = "balance quick-skirmish --set round_limit=1 --death 5 --battles 10 --seed 1 --jobs 1"
    told = run(line).stdout
    assert "none met the target" in told
    assert told.count("misses the target: too hard") == 3
    assert "not tested, since nobody dies" in told


def test_a_target_is_missed_by_wins_either_way_or_by_deaths():
    target = Target(0.7, 0.05)
    assert (target.excess(0.75, 0.05), target.faults(0.75, 0.05)) == (0, [])
    assert target.faults(0.76, 0) == ["too easy"]
    assert target.faults(0.64, 0.06) == ["too hard", "too deadly"]


def test_a_heat_is_the_same_however_it_is_batched():
    entrants = [Series(Trial(prepare(["quick-skirmish"])), seed) for seed in "abc"]
    heat = Heat(entrants)
    parts = heat.play(range(1)) + heat.play(range(1, 5)) + heat.play(range(5, 9))
    assert parts.each == [series.play(range(3)) for series in entrants]


@pytest.mark.parametrize("fixture", ["melee", "quick-melee"])
def test_enemies_of_every_size_make_scenarios_that_load_from_elsewhere(tmp_path, fixture):
    shutil.copy("src/fullspread/library/data/ships/reliant-i.toml", tmp_path / "own.toml")
    source = shutil.copy(f"tests/fixtures/{fixture}.toml", tmp_path / "source.toml")
    text = source.read_text("utf-8").replace('"reliant-i"', '"own.toml"')
    if fixture == "melee":
        goals = 'goals = [{ kind = "destroy", ships = ["shade", "talon"], count = 2 }]'
        text = text.replace('name = "Blue"', f'name = "Blue"\n{goals}')
    source.write_text(text.replace("skill = 70", "skill = 0"), "utf-8")
    setup = prepare([str(source)])
    opposition = Opposition(setup, "red")
    sizes = {line[0].count: line[0] for line in opposition.lines()}
    assert sorted(sizes) == [1, 2, 3]
    for count, enemy in sizes.items():
        changed = opposition.setup_with(enemy)
        path = save_scenario(tmp_path / "out", changed, enemy.words, Trial(setup).levels)
        saved = prepare([str(path)])
        assert new_battle(saved).to_data() == new_battle(changed).to_data()
        reds = [member.data for member in roster(saved) if member.side == "red"]
        assert len({str(ship.get("at", ship["id"])) for ship in reds}) == count
        assert all(ship | dict(enemy.ratings) == ship for ship in reds)


def test_a_saved_suggestion_keeps_its_rule_sets_charts(tmp_path):
    (data_folder() / "rules").mkdir(parents=True, exist_ok=True)
    text = 'name = "Club"\n[tactical]\nH4 = false\n[casualties]\n20 = 9\n'
    for folder in (data_folder() / "rules", tmp_path):
        (folder / "club.toml").write_text(text, encoding="utf-8")
    setup = prepare(["bridge-crew"], "club", {"H1": "off"})
    saved = prepare([str(save_scenario(tmp_path, setup, "again", Trial(setup).levels))])
    assert (saved["charts"], saved["settings"]) == (setup["charts"], setup["settings"])
    assert saved["charts"] != prepare(["bridge-crew"])["charts"]

    loose = prepare(["bridge-crew"], str(tmp_path / "club.toml"))
    with pytest.raises(BadInput, match="`rules` folder"):
        save_scenario(tmp_path, loose, "again", Trial(loose).levels)
