"""Rating ships."""

import csv
from pathlib import Path

import pytest

from fullspread.forecast.statistics import rank_correlation, ranks
from fullspread.library.duels import duel_maker, muster
from fullspread.library.setups import new_battle, prepare
from fullspread.library.ships import fleet
from tests.test_cli import run, value


def test_spearmans_correlation_shares_ranks_among_ties():
    assert ranks([10, 30, 30, 20]) == [4, 1.5, 1.5, 3]
    # By hand: the ranks' products about their mean sum to 8, and their squares to 10 and 9.5.
    assert rank_correlation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7]) == pytest.approx(8 / 95**0.5)
    assert rank_correlation([1, 2, 3], [900, 20, 1]) == pytest.approx(-1)
    assert rank_correlation([1, 2, 3], [4, 4, 4]) is None


def test_the_usual_ladder_has_every_warship_and_its_duels_are_the_ordinary_ones():
    setup = muster([], None, None)
    ids = list(setup["classes"])
    assert set(fleet()) - set(ids) == {"aakenn-iv", "liberty-iii", "alamo-iii", "alamo-iv"}
    made = duel_maker(setup)(ids.index("l-24a"), ids.index("d-7a"))
    assert made.to_data() == new_battle(prepare(["l-24a", "d-7a"]), False, False).to_data()


def test_every_pair_meets_from_both_sides_and_the_strong_rise():
    line = "ladder d-7m aakenn-iv excelsior-ii --rounds 2 --seed 1"
    found = value(f"{line} --jobs 1") | {"seconds": 0}
    assert found == value(f"{line} --jobs 2") | {"seconds": 0}
    assert [ship["id"] for ship in found["ships"]] == ["excelsior-ii", "d-7m", "aakenn-iv"]
    assert (found["battles"], found["correlation"]) == (12, pytest.approx(1))
    for ship in found["ships"]:
        assert [sum(record) for record in ship["against"].values()] == [4, 4]
        assert ship["rating"] == (ship["wins"] + ship["draws"] / 2) / 8
    assert "(Spearman's) is 1.000" in run(f"{line} --jobs 1").stdout


def test_a_name_stays_text_in_a_spreadsheet_and_a_draw_is_half(tmp_path):
    text = Path("src/fullspread/library/data/ships/d-7m.toml").read_text("utf-8")
    ship = tmp_path / "ship.toml"
    text = text.replace('name = "D-7M"', "name = '=SUM(1,\"2\")'").replace("combat_eff", "# ")
    ship.write_text(text, "utf-8")
    told = run(f"ladder {ship} d-7a --rounds 1 --set turn_limit=1 --seed 1 --jobs 1 --csv -")
    ours, theirs = csv.DictReader(told.stdout.splitlines())
    assert (ours["name"], ours["combat_efficiency"]) == ('\'=SUM(1,"2")', "")
    assert (ours["rating"], ours["rank"], theirs["combat_efficiency"]) == ("0.5", "1.5", "11.1")
