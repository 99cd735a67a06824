"""T9: locks and the questions that they answer, with H3 off."""

import pytest

from fullspread.tactical.orders import Cloak, Sweep
from tests.rules.kit import (
    BEAM_WEAPON,
    CREWED_HULL,
    GENERATOR,
    GUNBOAT,
    HULL,
    PHASER,
    PORT_WARP,
    SENSORS,
    TORPEDO,
    TWIN,
    Table,
    duel,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)

BASE = {"weapons_lock": False, "blind_fire": False}


def two_targets():
    table = Table(ship("blue", (0, 0)), ship("red", (0, -3)), ship("red2", (0, -4)), **BASE)
    table.allocate(blue=power(weapons={PHASER: 5}))
    return table


def test_a_lock_takes_6_or_less_and_firing_needs_it():
    table = two_targets()
    table.sense(blue=Sweep("red"), lock=7)
    with refused("no lock"):
        table.fire(blue=shoot(PHASER))
    table.sense(blue=Sweep("red"), lock=6)
    assert table.number(shoot(PHASER)) == 8


def test_a_lock_reaches_30_hexes():
    with refused("within 30 hexes"):
        duel(31, **BASE).sense(blue=Sweep("red"))
    table = duel(30, **BASE)
    table.sense(blue=Sweep("red"), lock=1)
    assert table.blue.lock == "red"


def test_a_lock_needs_working_sensors():
    table = under_fire(**BASE)
    table.red.sensors.take_hit(1)
    with refused("sensors are out"):
        table.sense(red=Sweep("blue"))


def test_a_lock_is_held_from_turn_to_turn():
    table = two_targets()
    table.sense(blue=Sweep("red"), lock=1)
    table.allocate(blue=power(weapons={PHASER: 5}))
    assert table.number(shoot(PHASER)) == 8


def test_a_ship_holds_one_lock_until_it_locks_elsewhere():
    table = two_targets()
    table.sense(blue=Sweep("red"), lock=1)
    table.sense(blue=Sweep("red2"), lock=7)
    assert table.blue.lock == "red"
    table.sense(blue=Sweep("red2"), lock=1)
    with refused("no lock"):
        table.fire(blue=shoot(PHASER, at="red"))
    assert table.number(shoot(PHASER, at="red2"), at="red2") == 7


def test_a_lock_breaks_when_the_target_cloaks():
    table = duel(red={"cloak_power": 5}, **BASE)
    table.allocate(red=power(cloak=True))
    table.sense(blue=Sweep("red"), lock=1)
    table.cloak(red=Cloak(True))
    assert table.blue.lock == ""
    with refused("in plain sight"):
        table.sense(blue=Sweep("red"))


@pytest.mark.parametrize(
    ("points", "dice", "lock"),
    [(5, {}, "blue"), (6, {"location": HULL}, ""), (6, {"location": SENSORS}, "")],
)
def test_a_lock_breaks_when_its_holder_takes_penetrating_damage(points, dice, lock):
    table = under_fire(**BASE)
    table.allocate(red=power(shields={2: 5}))
    table.sense(blue=Sweep("red"), red=Sweep("blue"), lock=[1, 1])
    table.hit(points, **dice)
    assert (table.red.lock, table.blue.lock) == (lock, "red")


def locked_on(red=None, **allocation):
    table = duel(blue={"design": GUNBOAT}, red=red, **BASE)
    table.allocate(red=power(**allocation))
    table.sense(blue=Sweep("red"), lock=1)
    return table


def answer(table, question, subject=1):
    table.sense(blue=Sweep(question=question, subject=subject))
    return table.told("blue", "answer")[-1].text


@pytest.mark.parametrize(
    ("question", "subject", "words"),
    [
        ("power", 1, "it has 50 power"),
        ("priorities", 1, "goes to shields, then weapons, then movement."),
        ("shields", 1, "2 shields up, with 22 points in all"),
        ("shield", 2, "its forward shield is up"),
        ("shield", 3, "its forward-starboard shield is down"),
        ("weapons", 1, "2 weapons armed, with 7 power in all"),
        ("weapon", PHASER + 1, "phaser 1 is armed"),
        ("weapon", TWIN + 1, "phaser 2 is not armed"),
        ("damage", 1, "no damage"),
        ("transporters", 1, "not powered"),
    ],
)
def test_a_lock_answers_each_question(question, subject, words):
    red = {"shield_ratio": (1, 2), "max_shield": 12}
    table = locked_on(red, movement=3, shields={2: 6, 5: 5}, weapons={PHASER: 5, TORPEDO: 1})
    assert words in answer(table, question, subject)


def test_specific_reinforcement_reads_as_part_of_its_shield():
    table = locked_on(shields={2: 6}, specific={2: 1, 5: 2})
    assert "2 shields up, with 9 points in all" in answer(table, "shields")
    assert "aft shield is up" in answer(table, "shield", 5)


def test_available_power_is_what_the_engines_had_at_allocation():
    table = locked_on()
    table.hit(7, location=PORT_WARP)
    assert "it has 50 power" in answer(table, "power")


def test_the_damage_question_covers_engines_shields_weapons_and_superstructure():
    table = locked_on()
    table.hit(7, 1, 1, 4, location=[PORT_WARP, GENERATOR, BEAM_WEAPON, HULL], system=1)
    words = "7 engine power lost, 1 shield generator out, 1 weapon out and 4 superstructure lost"
    assert words in answer(table, "damage")


@pytest.mark.parametrize(
    ("shield", "words"), [(5, "90% of its crew"), (2, "shield hides the crew")]
)
def test_the_crew_can_be_counted_only_through_a_facing_shield_that_is_down(shield, words):
    table = locked_on({"casualty_percent": 2}, shields={shield: 1})
    table.hit(9, location=CREWED_HULL)
    assert words in answer(table, "crew")


def test_each_sensors_step_gives_one_answer_and_only_to_the_asker():
    table = locked_on()
    answer(table, "power")
    answer(table, "shields")
    assert (len(table.told("blue", "answer")), table.told("red", "answer")) == (2, [])
    assert set(table.contact("blue", "red").answers) == {"power", "shields"}


@pytest.mark.parametrize(("face", "answers"), [(6, 1), (7, 0)])
def test_a_question_asked_with_the_lock_attempt_depends_on_it(face, answers):
    table = duel(**BASE)
    table.sense(blue=Sweep("red", question="power"), lock=face)
    assert len(table.told("blue", "answer")) == answers


def test_a_question_for_a_new_target_is_not_answered_about_the_old():
    table = two_targets()
    table.sense(blue=Sweep("red"), lock=1)
    table.sense(blue=Sweep("red2", question="power"), lock=7)
    assert table.told("blue", "answer") == []


@pytest.mark.parametrize(
    ("sweep", "reason"),
    [
        (Sweep(question="power"), "needs a lock"),
        (Sweep("red", question="intentions"), "can ask about"),
        (Sweep("red", question="shield", subject=7), "has 6 shields"),
        (Sweep("red", question="weapon", subject=4), "has 3 weapons"),
        (Sweep("red", scan=2), "not both"),
        (Sweep(scan=7), "from 1 to 6"),
        (Sweep("blue"), "needs an enemy"),
    ],
)
def test_a_senseless_sweep_is_refused(sweep, reason):
    with refused(reason):
        duel(**BASE).sense(blue=sweep)


def test_a_base_game_lock_does_not_show_where_hits_land():
    table = locked_on()
    table.hit(5, location=PORT_WARP)
    assert table.told("blue", "damage", "shield") == []
