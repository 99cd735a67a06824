"""H10: evasive manoeuvres. H11: what they do to torpedoes."""

import pytest

from fullspread.tactical.orders import Cloak, Evasion
from tests.rules.kit import (
    HULL,
    PHASER,
    PHOTON,
    PLASMA,
    TORPEDO,
    Always,
    N,
    S,
    Table,
    bank,
    duel,
    officers,
    power,
    refused,
    ship,
    shoot,
)

ARMED = power(movement=3, weapons={PHASER: 4, TORPEDO: 1})
GREEN_CREW = {"crew": 45}
ACES = {"people": officers(command=65, helm=80), "crew": 10, "superstructure": 100}


def evading(gap=2, blue=GREEN_CREW, red=ACES, loaded=ARMED, **rules):
    """Red evades. By default these are the rulebook's crews, and the chart's number is 9."""
    table = duel(gap, blue, red, **rules)
    table.allocate(blue=loaded, red=ARMED)
    table.evade(red=Evasion(True))
    return table


def spread(torpedoes, **setup):
    blue = {"banks": (bank(PHOTON, spread=5),), **GREEN_CREW}
    return evading(blue=blue, loaded=power(weapons={0: torpedoes}), **setup)


def test_65_and_80_against_45_take_3_off_the_attackers_number():
    assert evading().number(shoot(PHASER)) == 9 - 3


def test_the_same_crew_of_45_evading_them_gains_nothing():
    assert evading(blue=ACES, red=GREEN_CREW).number(shoot(PHASER)) == 9


@pytest.mark.parametrize(("crew", "bonus"), [(48, 3), (49, 2), (68, 1), (69, 0)])
def test_the_rating_and_the_bonus_both_round_halves_up(crew, bonus):
    assert evading(blue={"crew": crew}).number(shoot(PHASER)) == 9 - bonus


@pytest.mark.parametrize(
    ("blue", "red", "bonus"),
    [
        ({"crew": 30}, {"crew": 70}, 4),
        ({"crew": 90, "people": officers(command=20, helm=40)}, {"crew": 70}, 4),
        ({"crew": 30}, {"crew": 40, "people": officers(command=80)}, 3),
    ],
)
def test_either_ships_rating_comes_from_its_officers_or_else_its_crew(blue, red, bonus):
    assert evading(blue=blue, red=red).number(shoot(PHASER)) == 9 - bonus


def test_the_bonus_is_worked_out_against_each_attacker():
    red = ship("red", (0, -2), S, crew=70)
    table = Table(ship("blue", (0, 0), crew=30), red, ship("green", (0, -4), S, crew=60))
    table.allocate(blue=ARMED, green=ARMED, red=ARMED)
    table.evade(red=Evasion(True))
    assert [table.number(shoot(PHASER, at="red"), by=id) for id in ("blue", "green")] == [5, 8]


def test_the_ships_own_fire_is_at_minus_5():
    assert evading().number(shoot(PHASER), by="red", at="blue") == 9 - 5


def test_evasion_is_declared_openly_before_movement():
    table = evading()
    assert (table.step, table.contact("blue", "red").evading) == ("move", True)
    assert "Red begins evasive manoeuvres" in table.words("blue")


def test_evasion_lasts_one_phase():
    table = evading()
    table.end_phase()
    assert not table.contact("blue", "red").evading
    assert table.number(shoot(PHASER)) == table.number(shoot(PHASER), by="red", at="blue") == 9


def test_evasion_causes_no_stress_and_spends_no_movement_point():
    table = evading(red={"facing": N, "hull_stress": (3,) * 11})
    table.move(red=["ahead"])
    table.end_phase()
    assert (table.pose("red"), table.red.superstructure, table.red.power()) == ((0, -3, N), 40, 50)


def test_evasion_needs_a_movement_point_in_this_phase():
    table = duel()
    table.allocate(red=power(movement=1))
    assert table.asked("evasion") == []
    table.end_phase()
    assert table.asked("evasion") == ["red"]


@pytest.mark.parametrize(
    ("red", "rules"), [({"station": True}, {}), ({}, {"evasive_manoeuvres": False})]
)
def test_a_station_cannot_evade_nor_can_any_ship_without_h10(red, rules):
    table = duel(red=red, **rules)
    table.allocate(red=power(movement=9))
    assert table.asked("evasion") == []


def test_a_cloaked_ship_without_a_point_is_asked_but_may_not_evade():
    table = duel(red={"cloak_power": 1})
    table.allocate(red=power(cloak=True))
    table.cloak(red=Cloak(True))
    with refused("need a movement point"):
        table.evade(red=Evasion(True))


def test_9_less_3_is_6_so_1_to_3_are_full_hits_and_4_to_6_graze():
    assert evading().damage_by_face(shoot(TORPEDO)) == [10, 10, 10, 5, 5, 5, 0, 0, 0, 0]


def test_half_of_an_odd_number_is_rounded_down():
    assert evading(gap=3).damage_by_face(shoot(TORPEDO)) == [10, 10, 5, 5, 5, 0, 0, 0, 0, 0]


def test_beams_do_not_graze():
    assert evading().damage_by_face(shoot(PHASER)) == [5] * 6 + [0] * 4


def test_plasma_grazes_too():
    table = evading(blue={"banks": (bank(PLASMA),), **GREEN_CREW}, loaded=power(weapons={0: 1}))
    assert table.damage_by_face(shoot(0)) == [15, 15, 15, 8, 8, 8, 0, 0, 0, 0]


def test_nothing_grazes_where_the_bonus_is_not_positive():
    assert evading(blue={"crew": 69}).damage_by_face(shoot(TORPEDO)) == [10] * 9 + [0]


def test_a_proximity_graze_is_halved_twice():
    table = evading(gap=3, loaded=power(weapons={TORPEDO: 1}, proximity=[TORPEDO]))
    assert table.damage_by_face(shoot(TORPEDO)) == [5, 5, 5, 3, 3, 3, 3, 0, 0, 0]


def test_the_number_is_held_to_10_before_it_is_halved():
    table = duel(1, {"crew": 60}, {"crew": 70})
    table.skills(crew_efficiency={"blue": 1})
    aim = {"crew_benefit": "tactical", "aimed_bank": 1}
    table.allocate(blue=power(weapons={TORPEDO: 1}, proximity=[TORPEDO], **aim), red=ARMED)
    table.evade(red=Evasion(True))
    assert table.damage_by_face(shoot(TORPEDO)) == [5] * 5 + [3] * 5  # 10 + 2 + 1 - 1 is 12


@pytest.mark.parametrize(
    ("faces", "damage"),
    [
        ([6, 7, 8, 9, 9], 5 * 5),
        ([7, 8, 9, 10, 10], 0),
        ([3, 3, 4, 4, 4], 5 * 10),
        ([4, 4, 5, 5, 5], 5 * 5),
    ],
)
def test_a_spread_needs_6_7_8_9_and_9_and_each_torpedo_grazes_by_its_own_number(faces, damage):
    table = spread(5)
    table.fire(blue=shoot(0), spread=faces, location=Always(HULL))
    assert table.red.superstructure == 100 - damage


def test_a_spread_gains_nothing_against_a_ship_that_is_not_evading():
    table = spread(3)
    table.end_phase()
    assert table.damage_by_face(shoot(0)) == [30] * 9 + [0]


def test_blind_fire_at_an_evading_ship_grazes_above_half_its_own_number():
    table = evading(weapons_lock=False)
    assert table.damage_by_face(shoot(TORPEDO), blind_fire=5) == [10, 10, 5, 5] + [0] * 6


def test_without_h11_evasion_only_lowers_a_torpedos_number():
    assert spread(3, torpedo_grazes=False).damage_by_face(shoot(0)) == [30] * 6 + [0] * 4
