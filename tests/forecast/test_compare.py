"""Two versions of a battle, on the same seeds."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from fullspread.forecast.statistics import paired_interval
from fullspread.library.setups import prepare
from fullspread.library.variants import contrasts, vary
from tests.test_cli import run, value


@pytest.mark.parametrize(("up", "down"), [(0.2, 0.1), (0.03, 0.03)])
def test_a_paired_interval_holds_the_truth_about_nineteen_times_in_twenty(up, down):
    dice, held = Random(1), 0
    for _ in range(1000):
        steps = Counter(dice.choices([1, -1, 0], [up, down, 1 - up - down], k=200))
        low, high = paired_interval(steps, 200)
        held += low <= up - down <= high
    assert 930 <= held <= 980


def test_each_version_is_its_own_forecast_and_the_differences_follow():
    line, move = "bridge-crew --battles 30 --seed 1 --jobs 1", "okonkwo.post=emergency-bridge"
    both = value(f"compare {line} --set bridge_hit_dice=9 --vs-change {move}")
    first, second = both["first"], both["second"]
    alone = value(f"forecast {line} --set bridge_hit_dice=9 --change {move}")
    assert second | {"seconds": 0} == alone | {"seconds": 0}
    assert both["changes"] == ["Captain Okonkwo's post: bridge to emergency bridge"]
    assert "bridge" not in second["characters"]["Captain Okonkwo"]["deaths"]["by_post"]
    found = both["differences"]
    assert found["turns"]["change"] == pytest.approx(second["mean_turns"] - first["mean_turns"])
    for place, version in (("first", first), ("second", second)):
        assert found["wins"]["red"][place] == version["wins"]["red"] / 30
        assert found["draws"][place] == version["draws"] / 30
        assert found["ships"]["Halcyon"][place] * 30 == pytest.approx(
            30 - version["ships"]["Halcyon"]["fighting"]
        )
        people = version["characters"]
        died = sum(its["died"] for its in people.values() if its["side"] == "red")
        assert found["deaths"]["red"][place] == died / 30 > 0
        for name, its in people.items():
            assert found["characters"][name]["wounded"][place] == its["wounded"] / 30


def test_a_change_that_does_nothing_is_called_noise_and_a_large_one_is_not():
    line = "compare quick-skirmish --battles 20 --seed 1 --jobs 1"
    same = value(f"{line} --vs-set teams_factor=4")["differences"]
    assert {(its["change"], its["clear"]) for its in same["wins"].values()} == {(0, False)}
    assert "Every difference is within noise" in run(f"{line} --vs-set teams_factor=4").stdout
    told = run(f"{line} --vs-captains random,officer").stdout
    assert "Beyond noise: The crew wins (lower)" in told
    assert "The crew: officer, The raider: officer; then The crew: random" in told


def test_two_files_are_compared_side_by_side_whatever_their_ids(tmp_path):
    text = Path("src/fullspread/library/data/scenarios/quick-skirmish.toml").read_text("utf-8")
    other = tmp_path / "other.toml"
    other.write_text(text.replace('"red"', '"foe"').replace("skill = 4", "skill = 20"), "utf-8")
    both = value(f"compare quick-skirmish --vs {other} --battles 20 --seed 1 --jobs 1")
    wins = both["differences"]["wins"]["red"]
    assert wins["second"] == both["second"]["wins"]["foe"] / 20 > wins["first"]
    assert wins["clear"]


def test_varying_leaves_the_original_and_a_duel_takes_its_new_ships_name():
    duel = prepare(["d-7a", "d-7m"])
    varied = vary(duel, {"red.class": "D-7A", "blue.crew-efficiency": 80})
    assert duel == prepare(["d-7a", "d-7m"])
    assert varied["scenario"]["title"] == "D-7A against D-7A"
    assert contrasts(duel, varied) == [
        "D-7A's crew efficiency: 50 to 80",
        "D-7M's class: D-7M to D-7A",
    ]
    assert varied["scenario"]["sides"][1]["ships"][0]["name"] == "Red D-7A"
    assert contrasts(duel, prepare(["d-7a", "d-7m"], None, {"H4": "off"})) == [
        "H4 Beams in any phase: on to off"
    ]
