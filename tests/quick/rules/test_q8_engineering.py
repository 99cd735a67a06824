"""Q8: reinforcing, shifting and repair."""

import pytest

from tests.quick.rules.kit import do, duel, refused

SECOND = {"shields": 2}


def reinforce(roll, facing="fore"):
    return do("reinforce", roll, facing)


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [(40, 6, 40), (40, 7, 70), (40, 14, 70), (0, 7, 30), (69, 7, 99), (71, 7, 100)],
)
@pytest.mark.parametrize("facing", ["fore", "aft"])
def test_reinforcing_needs_seven_and_returns_thirty(before, roll, after, facing):
    table = duel().set("blue", fore_shield=before, aft_shield=before, damage_taken_in_all=200)
    table.play(power=SECOND, engineering=reinforce(roll, facing))
    assert table.blue.shields == {"fore": before, "aft": before, facing: after}


@pytest.mark.parametrize(("size", "after"), [(60, 60), (200, 70)])
def test_reinforcing_is_flat_points_up_to_the_starting_strength(size, after):
    table = duel(blue={"fore": size}).set("blue", fore_shield=40)
    assert table.play(power=SECOND, engineering=reinforce(7)).shields("blue") == (after, 100)


def test_reinforcing_needs_a_second_point_on_shields():
    with refused("second point"):
        duel().set("blue", fore_shield=40).play(engineering=reinforce(7))


def test_a_successful_reinforcement_ties_up_its_point_for_the_battle():
    table = duel().set("blue", fore_shield=10).play(power=SECOND, engineering=reinforce(7))
    for _ in range(2):
        with refused("has 5 points"):
            table.play(power={"weapons": 2})
        assert table.play(power={"reserve": 0}).shields("blue") == (40, 100)
    with refused("second point"):
        table.play(power={"reserve": 0}, engineering=reinforce(7))
    table.play(power={**SECOND, "sensors": 0, "reserve": 0}, engineering=reinforce(7))
    with refused("has 4 points"):
        table.play(power={"reserve": 0})


def test_the_shields_keep_their_first_point_and_a_tied_one_does_not_run_them():
    table = duel().set("blue", fore_shield=10)
    table.play(power=SECOND, engineering=reinforce(7), red={"tactical": 7})
    assert (table.shields("blue"), table.blue.hull) == ((30, 100), 40)
    table.play(power={"shields": 0, "reserve": 1}, red={"tactical": 7})
    assert (table.shields("blue"), table.blue.hull) == ((30, 100), 30)


def test_a_failed_reinforcement_ties_up_nothing():
    table = duel().set("blue", fore_shield=10).play(power=SECOND, engineering=reinforce(6))
    assert table.play(power={"weapons": 2}).bonus("tactical") == 1


@pytest.mark.parametrize("setup", [{"reinforcing_ties_power": False}, {"rules": "base"}])
def test_without_the_departure_a_ship_can_reinforce_every_round(setup):
    table = duel(**setup).set("blue", fore_shield=0)
    for strength in (30, 60, 90, 100):
        assert table.play(power=SECOND, engineering=reinforce(7)).shields("blue") == (strength, 100)


@pytest.mark.parametrize(
    ("before", "facing", "roll", "after"),
    [
        ((50, 100), "fore", 6, (50, 100)),
        ((50, 100), "fore", 7, (70, 60)),
        ((100, 50), "aft", 14, (60, 70)),
        ((95, 100), "fore", 7, (100, 90)),
        ((50, 30), "fore", 7, (65, 0)),
        ((50, 50), "fore", 7, (70, 10)),
        ((50, 49), "fore", 7, (70, 0)),
        ((0, 20), "fore", 7, (10, 0)),
    ],
)
def test_shifting_needs_seven_and_gives_up_to_twenty_at_two_for_one(before, facing, roll, after):
    table = duel().set("blue", fore_shield=before[0], aft_shield=before[1], damage_taken_in_all=200)
    assert table.play(engineering=do("shift", roll, facing)).shields("blue") == after
    assert sum(table.blue.power.values()) == 6


def test_shifting_needs_powered_shields():
    table = duel().set("blue", fore_shield=50)
    with refused("no power"):
        table.play(power={"shields": 0}, engineering=do("shift", 7, "fore"))


@pytest.mark.parametrize(
    ("option", "hull", "roll", "after"),
    [
        ("hull", 15, 6, (15, ["weapons", "sensors"])),
        ("hull", 15, 7, (25, ["weapons", "sensors"])),
        ("hull", 35, 14, (40, ["weapons", "sensors"])),
        ("sensors", 15, 6, (15, ["weapons", "sensors"])),
        ("sensors", 15, 14, (15, ["weapons"])),
    ],
)
def test_a_repair_mends_one_system_or_ten_hull(option, hull, roll, after):
    table = duel().set("blue", hull=hull, weapons_damaged=True, sensors_damaged=True)
    table.play(engineering=do("repair", roll, option))
    assert (table.blue.hull, table.blue.damaged) == after


@pytest.mark.parametrize("action", ["reinforce", "shift", "repair"])
def test_a_whole_ship_has_nothing_to_mend(action):
    with refused(action.capitalize()):
        duel().play(power=SECOND, engineering=do(action, None, "fore"))


def test_no_shift_is_made_that_would_leave_both_shields_collapsed():
    table = duel().set("blue", fore_shield=0, aft_shield=19)
    with refused("Shift"):
        table.play(engineering=do("shift", 7, "fore"))
