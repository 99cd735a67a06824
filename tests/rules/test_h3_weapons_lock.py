"""H3: weapons-lock, full lock, and damaged sensors."""

import pytest

from fullspread.tactical.orders import Cloak, Fire, Repair, Shot, Sweep
from tests.rules.kit import (
    GUNBOAT,
    HULL,
    PHASER,
    PORT_WARP,
    SENSORS,
    TORPEDO,
    Table,
    duel,
    officers,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)

ARMED = power(weapons={PHASER: 5, TORPEDO: 1})


def two_targets(marks=0, far=(0, -4), **rules):
    table = Table(ship("blue", (0, 0)), ship("red", far), ship("red2", (0, -3)), **rules)
    if marks:
        table.blue.sensors.take_hit(5 * marks)
    return table


def full_lock(red=None):
    table = under_fire(red)
    table.skills(sensors={"blue": 1})
    return table


def test_undamaged_sensors_give_a_weapons_lock_on_every_target_without_a_roll():
    table = two_targets(blind_fire=False)
    table.allocate(blue=ARMED)
    order = Fire([Shot(PHASER, "red", 5), Shot(TORPEDO, "red2", 1)])
    table.fire(blue=order, to_hit=[7, 8], location=[HULL, HULL])
    assert (table.red.superstructure, table.red2.superstructure) == (35, 30)
    assert not table.rolls("weapons_lock")


def test_a_weapons_lock_answers_no_questions():
    with refused("needs a lock"):
        duel().sense(blue=Sweep(question="power"))


def test_a_weapons_lock_does_not_tell_what_a_hit_did():
    reports = []
    for shields, dice in [({2: 9}, {}), ({}, {"location": HULL}), ({}, {"location": SENSORS})]:
        table = under_fire()
        table.allocate(red=power(shields=shields))
        table.hit(5, **dice)
        told = [event.to_data() for event in table.told("blue")]
        reports.append((told, table.battle.to_data()["knowledge"]["blue"]))
    assert reports[0] == reports[1] == reports[2]


@pytest.mark.parametrize(
    ("people", "face", "lock"),
    [
        (officers(sensors=70), 70, "red"),
        (officers(sensors=70), 71, ""),
        ((), 50, "red"),
        ((), 51, ""),
        (officers(helm=90), 50, "red"),
        (officers(helm=90), 51, ""),
    ],
)
def test_a_full_lock_takes_a_sensors_roll_or_else_crew_efficiency(people, face, lock):
    table = duel(blue={"people": people})
    table.allocate(sensors={"blue": face})
    assert table.blue.lock == lock


def test_a_crews_roll_for_a_full_lock_is_besides_its_roll_for_a_benefit():
    table = duel()
    table.skills(sensors={"blue": 50}, crew_efficiency={"blue": 50})
    table.allocate(blue=power(crew_benefit="engineering", movement=53))
    assert (table.blue.lock, table.blue.movement) == ("red", 53)


@pytest.mark.parametrize(("chosen", "lock"), [("red", "red"), ("", "red2")])
def test_the_full_lock_is_on_the_one_target_chosen_or_else_the_nearest(chosen, lock):
    table = two_targets()
    table.allocate(blue=power(full_lock=chosen), sensors={"blue": 1})
    table.sense(blue=Sweep(question="power"))
    assert [id for id, contact in table.view("blue").contacts.items() if contact.answers] == [lock]


def test_a_full_lock_must_be_earned_and_within_30_hexes():
    with refused("not earned a full lock"):
        duel().allocate(blue=power(full_lock="red"))
    with refused("within 30 hexes"):
        duel(31).allocate(blue=power(full_lock="red"), sensors={"blue": 1})


def test_the_full_lock_replaces_the_base_games_lock_roll():
    with refused("Under H3"):
        duel().sense(blue=Sweep("red"))


def test_a_full_lock_lasts_the_turn():
    table = full_lock()
    for _ in range(3):
        table.sense(blue=Sweep(question="power"))
    assert len(table.told("blue", "answer")) == 3
    with refused("needs a lock"):
        table.sense(blue=Sweep(question="power"))


def test_a_full_lock_breaks_when_its_holder_is_hurt():
    table = under_fire()
    table.allocate(sensors={"red": 1})
    table.hit(1, location=HULL)
    with refused("needs a lock"):
        table.sense(red=Sweep(question="power"))


def test_a_full_lock_breaks_when_the_target_cloaks():
    table = full_lock({"cloak_power": 5})
    table.allocate(red=power(cloak=True))
    table.cloak(red=Cloak(True))
    table.cloak(red=Cloak(False))
    with refused("needs a lock"):
        table.sense(blue=Sweep(question="power"))


def test_a_full_lock_shows_where_hits_land_to_its_holder_alone():
    blue = ship("blue", (0, 0), design=GUNBOAT)
    table = Table(blue, ship("red", (0, -3)), ship("green", (0, 5)))
    table.allocate(sensors={"blue": 1})
    table.hit(5, location=PORT_WARP)
    table.hit(5, at="green", location=HULL)
    assert table.words("blue", "damage") == "A hit gets through to Red's port warp engine."
    assert "Red" not in table.words("green", "damage")


@pytest.mark.parametrize(("marks", "number"), [(1, 5), (2, 4), (3, 3), (4, 2)])
def test_damaged_sensors_need_6_less_the_hits_on_a_d6_for_each_ship(marks, number):
    """The rulebook's example is the second: two hits, 1-4."""
    table = two_targets(marks, blind_fire=False)
    table.allocate(blue=ARMED)
    table.sense(weapons_lock=[number, number + 1])
    assert table.dice.rolled.count(("weapons_lock", "blue", 6)) == 2
    with refused("no lock"):
        table.fire(blue=shoot(PHASER, at="red2"))
    assert table.number(shoot(PHASER, at="red")) == 7


def test_damaged_sensors_do_not_roll_for_a_ship_out_of_range():
    table = two_targets(1, far=(0, -31))
    table.sense(weapons_lock=1)
    assert (table.rolls("weapons_lock"), table.blue.weapons_locks) == (["blue"], ["red2"])


def test_the_roll_is_made_afresh_in_each_sensors_step():
    table = two_targets(1, blind_fire=False)
    table.allocate(blue=ARMED)
    table.sense(weapons_lock=[1, 1])
    table.sense(weapons_lock=[6, 6])
    with refused("no lock"):
        table.fire(blue=shoot(PHASER))


def test_repaired_sensors_need_no_roll():
    table = two_targets(4, blind_fire=False)
    table.allocate(blue=ARMED)
    table.end_phase()
    table.repair(blue=Repair("sensors"), repair=1)
    table.sense()
    assert (table.rolls("weapons_lock"), table.number(shoot(PHASER))) == ([], 7)


def test_at_five_hits_no_lock_of_any_kind_is_possible():
    table = two_targets(5, blind_fire=False)
    table.allocate(blue=ARMED, sensors={"blue": 1})
    table.sense()
    assert (table.rolls("weapons_lock"), table.blue.lock) == ([], "")
    with refused("no lock"):
        table.fire(blue=shoot(PHASER))


def test_there_is_no_full_lock_while_the_sensors_are_out():
    table = two_targets(1)
    with refused("sensors are out"):
        table.allocate(blue=power(full_lock="red"), sensors={"blue": 1})
    table.allocate()
    assert table.blue.lock == ""


def test_a_sensor_hit_breaks_a_weapons_lock_that_was_rolled_for():
    table = two_targets(1, blind_fire=False, asteroids=[(0, -1)])
    table.allocate(blue=power(weapons={PHASER: 5}, movement=3))
    table.sense(weapons_lock=[1, 1])
    table.move(blue=["ahead"], asteroids=1, asteroid_damage=[1, 1], location=SENSORS)
    with refused("no lock"):
        table.fire(blue=shoot(PHASER))


def test_without_h3_working_sensors_give_no_lock_and_damaged_ones_no_roll():
    table = two_targets(weapons_lock=False, blind_fire=False)
    table.red.sensors.take_hit(1)
    table.allocate(blue=ARMED)
    table.sense()
    assert not table.rolls("weapons_lock")
    with refused("no lock"):
        table.fire(blue=shoot(PHASER))
