"""H8: breaches, escapes and rescues."""

import pytest

from fullspread.tactical.orders import Rescue
from tests.rules.kit import (
    BRIDGE,
    ENGINEERING,
    HULL,
    PORT_WARP,
    SENSORS,
    Always,
    N,
    duel,
    person,
    place,
    power,
    refused,
    shoot,
    under_fire,
)


def chance(table):
    """The highest d100 that would breach Red at the end of this phase."""
    table.until("breaches")

    def breached(face):
        trial = table.copy()
        trial.breaches(breach=Always(face))
        return len(trial.red.breached) > len(table.red.breached)

    low, high = 0, 100
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if breached(middle) else (low, middle - 1)
    return low


def aboard(*people, **rules):
    """The hull behind Red's forward shield has a 25% chance of a breach."""
    table = under_fire({"people": people}, **rules)
    table.hit(10, location=HULL)
    return table


def hand(name, **sheet):
    return person(name, post="hull-2", **sheet)


def test_bridge_hits_of_1_4_and_4_on_24_superstructure_cost_3_and_give_38_percent():
    table = under_fire({"superstructure": 24})
    table.hit(1, 4, 4, location=[BRIDGE] * 3)
    assert (table.red.superstructure, chance(table)) == (21, 38)


@pytest.mark.parametrize(
    ("superstructure", "points", "percent"),
    [(24, 5, 0), (24, 6, 25), (25, 6, 0), (24, 7, 29), (24, 10, 42), (24, 30, 100)],
)
def test_the_chance_starts_at_25_percent_and_is_rounded(superstructure, points, percent):
    table = under_fire({"superstructure": superstructure})
    table.hit(points, location=BRIDGE)
    assert chance(table) == percent


def test_the_total_runs_on_from_turn_to_turn_against_the_original_superstructure():
    table = under_fire()
    table.hit(6, location=HULL)
    table.end_turn()
    table.hit(6, location=HULL)
    assert chance(table) == 30


def test_it_is_rolled_once_and_only_in_a_phase_in_which_the_section_took_damage():
    table = under_fire()
    table.hit(10, 2, location=[HULL, HULL])
    table.end_phase(breach=31)
    assert table.rolls("breach") == ["red"]
    table.hit(5, location=SENSORS)
    assert chance(table) == 0
    table.hit(2, location=HULL)
    assert chance(table) == 35


def test_engineering_counts_the_points_that_penetrated():
    table = under_fire()
    table.allocate(red=power(shields={2: 5}))
    table.hit(17, location=ENGINEERING, system=2)
    assert chance(table) == 30


@pytest.mark.parametrize(
    ("location", "points", "percent"),
    [
        (place("superstructure", halved=True), 24, 30),
        (place("port_warp", split=True), 24, 30),
        (place("impulse"), 34, 30),
        (place("port_warp"), 20, 0),
    ],
)
def test_a_hull_section_counts_the_superstructure_lost_through_it(location, points, percent):
    table = under_fire({"damage_chart": ((location,) * 10,) * 6})
    table.hit(points, location=1)
    assert chance(table) == percent


def test_the_bridges_1_superstructure_counts_towards_the_hull_section_too():
    table = under_fire()
    table.hit(9, 1, location=[HULL, BRIDGE])
    assert chance(table) == 25


def test_each_section_keeps_its_own_total():
    table = under_fire()
    table.hit(8, 9, 9, location=[HULL, BRIDGE, ENGINEERING], system=2)
    table.red.facing = N
    table.hit(9, location=HULL)
    assert chance(table) == 0


def test_a_section_breaches_once():
    table = aboard()
    table.end_phase(breach=25)
    table.hit(10, location=HULL)
    table.end_phase()
    assert not table.rolls("breach")


def test_a_blast_counts_towards_the_same_phases_roll():
    table = duel()
    table.fire(blue=shoot(self_destruct=True))
    table.explosions(location=[HULL, HULL, PORT_WARP])
    assert chance(table) == 25


@pytest.mark.parametrize(
    ("dice", "name"),
    [
        ({"location": HULL}, "hull-2"),
        ({"location": ENGINEERING, "system": 1}, "engineering"),
        ({"location": BRIDGE, "dex": 1}, "bridge"),
    ],
)
def test_only_those_posted_in_the_section_are_caught(dice, name):
    posts = ["hull-1", "hull-2", "engineering", "bridge", "sickbay", "emergency-bridge"]
    table = under_fire({"people": tuple(person(post, post=post) for post in posts)})
    table.hit(10, **dice)
    table.breaches(breach=1, dex=[51, 50], injury=[1, 1, 1])
    assert [who for who, fate in table.fates("red").items() if fate != "unhurt"] == [name]


def test_each_failed_dex_roll_does_3d10():
    table = aboard(hand("Ada", dex=70))
    table.end_phase(breach=25, dex=[71, 71, 70], injury=[1, 2, 3, 4, 5, 6])
    assert (table.red.characters[0].end, table.fates("red")) == (39, {"Ada": "wounded"})


def test_third_failed_dex_roll_is_fatal():
    table = aboard(hand("Ada", end=99), hand("Bo", luc=100))
    table.end_phase(breach=1, dex={"Ada": [51] * 3, "Bo": 1}, injury=Always(1))
    assert table.fates("red") == {"Ada": "dead", "Bo": "unhurt"}


def test_a_third_failure_kills_even_if_it_also_knocks_out():
    table = aboard(hand("Ada", end=13), hand("Bo", luc=100))
    table.end_phase(breach=1, dex={"Ada": [51] * 3, "Bo": 1}, injury=Always(1))
    assert table.fates("red")["Ada"] == "dead"


@pytest.mark.parametrize(("face", "fate"), [(30, "unconscious"), (31, "dead")])
def test_someone_else_may_try_one_luc_roll_for_a_character_who_falls_unconscious(face, fate):
    table = aboard(hand("Ada", end=20, luc=99), hand("Bo", luc=30), hand("Cy", luc=20))
    table.breaches(breach=1, dex={"Ada": 51, "Bo": 1, "Cy": 1}, injury=[5, 5, 5])
    table.rescue(luc={"Bo": face})
    assert table.fates("red") == {"Ada": fate, "Bo": "unhurt", "Cy": "unhurt"}


def test_dex_and_luc_rolls_ignore_the_wound_penalty():
    table = aboard(hand("Ada", end=5), hand("Bo", end=6))
    table.end_phase(breach=1, dex={"Bo": 50}, luc={"Bo": 50})
    assert table.fates("red")["Ada"] == "unconscious"


def test_one_rescuer_may_go_back_for_each_who_was_unconscious_already():
    table = aboard(hand("Ada", end=5), hand("Bo", end=5), hand("Cy"))
    table.end_phase(breach=1, dex={"Cy": 1}, luc={"Cy": [51, 50]})
    assert table.fates("red") == {"Ada": "dead", "Bo": "unconscious", "Cy": "unhurt"}


@pytest.mark.parametrize(("face", "fate"), [(50, "mortally wounded"), (51, "dead")])
def test_the_mortally_wounded_can_be_rescued_or_die(face, fate):
    table = aboard(hand("Ada", end=10), hand("Bo"))
    table.end_phase(breach=1, dex={"Ada": 99, "Bo": 1}, injury=[9, 9, 9], luc=face)
    assert table.fates("red")["Ada"] == fate


def test_with_no_rescuer_an_unconscious_character_dies():
    table = aboard(hand("Ada", end=5), person("Bo", post="sickbay", luc=100))
    table.end_phase(breach=1)
    assert table.fates("red") == {"Ada": "dead", "Bo": "unhurt"}


def test_the_rescuer_is_any_one_character_who_got_out_conscious():
    people = hand("Ada", end=5), hand("Bo", luc=90), hand("Cy", luc=20), person("Di")
    table = aboard(*people)
    table.breaches(breach=1, dex=[1, 1])
    for rescuers in [{"Ada": "Di"}, {"Ada": "Ada"}]:
        with refused("got out of that section conscious"):
            table.rescue(red=Rescue(rescuers))
    with refused("who collapsed"):
        table.rescue(red=Rescue({"Bo": "Cy"}))
    table.rescue(red=Rescue({"Ada": "Cy"}), luc={"Cy": 21})
    assert table.fates("red")["Ada"] == "dead"


def test_someone_who_got_out_of_another_section_cannot_be_the_rescuer():
    table = under_fire({"people": (hand("Ada", end=5), person("Bo", post="engineering"))})
    table.hit(10, 10, location=[HULL, ENGINEERING], system=2)
    table.end_phase(breach=[1, 1], dex={"Bo": 1})
    assert table.fates("red") == {"Ada": "dead", "Bo": "unhurt"}


def test_a_character_pulled_from_the_bridge_is_out_of_reach_of_later_hits_on_it():
    table = under_fire({"people": (person("Ada", end=5), person("Bo"))})
    table.hit(10, location=BRIDGE, dex=[1, 1])
    table.end_phase(breach=1, dex={"Bo": 1}, luc=1)
    table.hit(1, location=BRIDGE)
    assert (table.rolls("dex"), table.fates("red")["Ada"]) == ([], "unconscious")


def test_a_breach_is_played_out_even_as_the_battle_is_lost():
    table = under_fire({"people": (hand("Ada", end=5),)})
    table.hit(40, location=HULL)
    table.end_phase(breach=100)
    assert (table.outcome.winner, table.fates("red")) == ("blue", {"Ada": "dead"})


@pytest.mark.parametrize(
    ("station", "post", "rules", "skill"),
    [
        ("helm", "emergency-bridge", {}, 60),
        ("helm", "sickbay", {}, 60),
        ("helm", "engineering", {}, 70),
        ("medical", "sickbay", {}, 70),
        ("medical", "emergency-bridge", {}, 60),
        ("helm", "sickbay", {"remote_post_penalty": 25}, 45),
    ],
)
def test_a_station_worked_from_a_safe_post_is_at_minus_10(station, post, rules, skill):
    for face, benefits in [(skill, [station]), (skill + 1, [])]:
        table = duel(blue={"people": (person("Ada", station, 70, post=post),)}, **rules)
        table.skills(**{station: face})
        assert table.blue.benefits == benefits


def test_bridge_survivors_count_as_missing_until_they_take_the_emergency_bridge_next_turn():
    table = under_fire({"people": (person("Ada", "tactical", 90),), "crew": 30}, weapons_lock=False)
    table.allocate(red=power(weapons={0: 1}))
    table.blue.lock = "red"
    table.hit(10, location=BRIDGE, dex=1)
    table.end_phase(breach=1, dex=1)
    assert table.number(shoot(0), by="red", at="blue", blind_fire=10) == 2
    table.allocate(red=power(weapons={0: 1}))
    assert table.number(shoot(0), by="red", at="blue", blind_fire=10) == 7
    table.hit(1, location=BRIDGE)
    assert not table.rolls("dex")


@pytest.mark.parametrize(
    ("rules", "fate"), [({}, "dead"), ({"nobody_dies": True}, "out of action")]
)
def test_characters_aboard_a_ship_that_explodes_die(rules, fate):
    table = duel(11, red={"people": (person("Ada"), person("Bo", post="sickbay"))}, **rules)
    table.fire(red=shoot(self_destruct=True))
    table.end_phase()
    assert table.fates("red") == {"Ada": fate, "Bo": fate}


def test_where_nobody_dies_a_death_in_a_breach_is_out_of_action():
    table = aboard(hand("Ada", end=5), hand("Bo", station="helm"), nobody_dies=True)
    table.end_phase(breach=1, dex=[99] * 3, injury=Always(1))
    assert table.fates("red") == {"Ada": "out of action", "Bo": "out of action"}
    assert "dies" not in table.words("red")
    table.skills()
    assert not table.rolls("helm")


def test_without_h8_no_section_is_breached():
    table = aboard(hand("Ada"), hull_breach=False)
    table.end_phase()
    assert (table.rolls("breach"), table.fates("red")) == ([], {"Ada": "unhurt"})
