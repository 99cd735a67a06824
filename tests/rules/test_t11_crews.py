"""T11: crews, officers, their benefits and their wounds."""

import pytest

from fullspread.tactical.orders import Dodge, Sweep
from tests.rules.kit import (
    BRIDGE,
    CREWED_HULL,
    HULL,
    PHASER,
    PORT,
    TORPEDO,
    TWIN,
    duel,
    officers,
    person,
    power,
    refused,
    shoot,
    under_fire,
)

FIRST_FOUR = ["tactical", "engineering", "navigation", "communications"]
STATIONS = [*FIRST_FOUR, "sensors", "helm", "medical"]


@pytest.fixture(params=["crew", "officer"])
def earned(request):
    """A table at which Blue has a benefit, and what its allocation must say to have it."""

    def start(station, **blue):
        if request.param == "crew":
            table = duel(blue=blue)
            table.skills(crew_efficiency={"blue": 50})
            return table, {"crew_benefit": station}
        table = duel(blue={"people": officers(**{station: 70}), **blue})
        table.skills(**{station: {"blue": 70}})
        return table, {}

    return start


def test_a_crew_makes_one_roll_a_turn():
    table = duel(weapons_lock=False)
    table.skills()
    assert table.dice.rolled == [("crew_efficiency", "blue", 100), ("crew_efficiency", "red", 100)]


def test_a_crew_that_fails_its_roll_takes_no_benefit():
    table = duel()
    table.skills(crew_efficiency={"blue": 51})
    with refused("not earned"):
        table.allocate(blue=power(crew_benefit="engineering"))


@pytest.mark.parametrize("station", ["sensors", "helm", "medical", "command"])
def test_a_crew_chooses_among_the_first_four_benefits_only(station):
    table = duel()
    table.skills(crew_efficiency={"blue": 1})
    with refused("not earned"):
        table.allocate(blue=power(crew_benefit=station))


def test_a_crew_gets_only_the_benefit_that_it_chose():
    table = duel()
    table.skills(crew_efficiency={"blue": 1})
    with refused("Blue has 50"):
        table.allocate(blue=power(crew_benefit="navigation", movement=51))
    table.allocate(blue=power(crew_benefit="navigation", weapons={PHASER: 1}))
    assert table.number(shoot(PHASER)) == 8


@pytest.mark.parametrize("station", STATIONS)
@pytest.mark.parametrize(("face", "succeeds"), [(70, True), (71, False)])
def test_each_officer_rolls_their_own_skill(station, face, succeeds):
    table = duel(blue={"people": officers(**{station: 70})})
    table.skills(**{station: {"blue": face}})
    assert table.blue.benefits == [station] * succeeds


def test_the_crew_may_roll_for_a_benefit_that_no_officer_rolled_for():
    table = duel(blue={"people": officers(tactical=70, navigation=70)})
    table.skills(crew_efficiency={"blue": 50})
    with refused("not earned"):
        table.allocate(blue=power(crew_benefit="tactical"))
    assert table.blue.crew_offers == ["engineering", "communications"]


def test_with_the_first_four_posts_filled_the_crew_does_not_roll():
    table = duel(blue={"people": officers(**dict.fromkeys(FIRST_FOUR, 70))})
    table.skills()
    assert (table.rolls("crew_efficiency"), table.blue.crew_offers) == (["red"], [])


def test_a_benefit_lasts_one_turn(earned):
    table, choice = earned("engineering")
    table.allocate(blue=power(**choice))
    with refused("Blue has 50"):
        table.allocate(blue=power(movement=51))


@pytest.mark.parametrize(("aimed", "numbers"), [(0, [9, 9, 8]), (1, [8, 8, 9])])
def test_tactical_gives_plus_1_to_hit_for_one_bank(earned, aimed, numbers):
    table, choice = earned("tactical")
    table.allocate(blue=power(weapons={PHASER: 1, TWIN: 1, TORPEDO: 1}, aimed_bank=aimed, **choice))
    assert [table.number(shoot(weapon)) for weapon in (PHASER, TWIN, TORPEDO)] == numbers


@pytest.mark.parametrize(("engines", "available"), [((20, 20, 10), 53), ((0, 20, 10), 32)])
def test_engineering_gives_1_power_for_each_working_engine(earned, engines, available):
    table, choice = earned("engineering", engines=engines)
    with refused("Take 1 off"):
        table.allocate(blue=power(movement=available + 1, **choice))
    table.allocate(blue=power(movement=available, **choice))
    assert table.blue.movement == available


def test_navigation_gives_one_shield_a_free_power_point_past_its_maximum(earned):
    table, choice = earned("navigation", shield_ratio=(1, 2))
    table.allocate(blue=power(shields={2: 5, 4: 5}, free_shield=4, movement=40, **choice))
    table.end_phase()
    assert table.blue.shields == [0, 10, 0, 12, 0, 0]


@pytest.mark.parametrize(
    ("part", "after"),
    [
        ("superstructure", (36, [20, 15, 5])),
        ("starboard warp engine", (35, [20, 16, 5])),
        ("impulse engine", (35, [20, 15, 6])),
    ],
)
def test_communications_repairs_a_point_of_an_engine_or_the_superstructure(earned, part, after):
    table, choice = earned("communications")
    table.blue.superstructure, table.blue.engines = 35, [20, 15, 5]
    table.allocate(blue=power(patch=part, **choice))
    assert (table.blue.superstructure, table.blue.engines) == after


def test_damage_control_never_makes_a_ship_better_than_new(earned):
    table, choice = earned("communications")
    with refused("only mend a damaged"):
        table.allocate(blue=power(patch="superstructure", **choice))
    table.allocate(blue=power(**choice))
    assert (table.blue.superstructure, table.blue.engines) == (40, [20, 20, 10])


def test_without_the_benefit_nothing_is_mended():
    table = duel()
    table.blue.superstructure = 35
    table.allocate(blue=power(patch="superstructure"))
    assert table.blue.superstructure == 35


@pytest.mark.parametrize(
    ("choice", "reason"), [({"free_shield": 7}, "from 1 to 6"), ({"aimed_bank": 2}, "no such")]
)
def test_a_benefit_must_go_to_something_that_exists(choice, reason):
    with refused(reason):
        duel().allocate(blue=power(**choice))


@pytest.mark.parametrize(("rules", "number"), [({}, 8), ({"lock_bonus": 3}, 9)])
def test_without_h3_sensors_gives_plus_2_to_lock_rolls(rules, number):
    table = duel(blue={"people": officers(sensors=70)}, weapons_lock=False, **rules)
    table.skills(sensors=70)
    table.sense(blue=Sweep("red"), lock=number + 1)
    assert table.blue.lock == ""
    table.sense(blue=Sweep("red"), lock=number)
    assert table.blue.lock == "red"


def steady_hand(warp, **rules):
    stress = {"hull_stress": (0, 3, *[9] * 9), "warp": warp}
    table = duel(blue={"people": officers(helm=70), **stress}, **rules)
    table.skills(helm=70)
    table.allocate(blue=power(movement=3), red=power(weapons={TORPEDO: 1}))
    return table


@pytest.mark.parametrize(
    ("warp", "rules", "lost"), [(1, {}, 2), (0, {}, 0), (1, {"stress_relief": 2}, 1)]
)
def test_helm_makes_heading_changes_cost_the_superstructure_1_less(warp, rules, lost):
    table = steady_hand(warp, **rules)
    table.move(blue=["hard-port"])
    table.fire(blue=shoot(turn=PORT))
    assert (table.blue.superstructure, table.blue.engines) == (40 - lost, [18, 18, 10])


def test_helm_does_not_ease_the_cost_of_evading_missiles():
    table = steady_hand(0)
    table.roll_to_hit(red=shoot(TORPEDO), to_hit=1)
    table.dodge(blue=Dodge(PORT), evade_missiles=100, location=HULL)
    assert table.blue.superstructure == 40 - 10 - 1


@pytest.mark.parametrize(
    ("face", "rules", "lost"), [(70, {}, 8), (71, {}, 15), (70, {"medical_percent": 20}, 3)]
)
def test_medical_halves_casualties(face, rules, lost):
    table = under_fire({"people": officers(medical=70), "casualty_percent": 3}, **rules)
    table.skills(medical=face)
    table.hit(5, location=CREWED_HULL)
    assert table.red.casualties == lost


def test_medical_halves_what_a_hit_would_have_cost_after_its_cap():
    table = under_fire({"people": officers(medical=70), "casualty_percent": 10})
    table.skills(medical=1)
    table.hit(5, location=CREWED_HULL)
    assert table.red.casualties == 10


@pytest.mark.parametrize(
    ("end", "rules", "skill"),
    [
        (21, {}, 70),
        (20, {}, 50),
        (6, {}, 50),
        (30, {"wounded_end": 30}, 50),
        (20, {"wound_penalty": 5}, 65),
    ],
)
def test_at_20_end_or_less_skill_rolls_are_at_minus_20(end, rules, skill):
    for face, benefits in [(skill, ["helm"]), (skill + 1, [])]:
        table = duel(blue={"people": (person("Ada", "helm", 70, end=end),)}, **rules)
        table.skills(helm=face)
        assert table.blue.benefits == benefits


@pytest.mark.parametrize(
    ("end", "fate"),
    [(16, "wounded"), (15, "unconscious"), (11, "unconscious"), (10, "mortally wounded")],
)
def test_a_character_is_unconscious_at_5_and_mortally_wounded_at_0(end, fate):
    table = under_fire({"people": (person("Ada", end=end),)})
    table.hit(1, location=BRIDGE, dex=100, injury=[5, 5])
    assert table.fates("red") == {"Ada": fate}


def test_an_unconscious_officer_rolls_nothing_and_the_crew_may_roll_instead():
    table = duel(blue={"people": (person("Ada", "tactical", 90, end=5),)})
    table.skills(crew_efficiency={"blue": 50})
    assert (table.rolls("tactical"), table.blue.crew_offers) == ([], FIRST_FOUR)


def test_crew_efficiency_stands_in_for_an_unconscious_captain():
    table = duel(blue={"people": (person("Ada", "command", 90, end=5),), "crew": 30})
    table.allocate(blue=power(movement=3), red=power(movement=3))
    table.advantage(advantage={"blue": [40, 1], "red": [20, 1]})  # 40 + 30 ties with 20 + 50
    assert table.asked("move") == ["blue"]
