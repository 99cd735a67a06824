"""Q6: attacks, both damage options, and opposed attacks."""

import pytest

from tests.quick.rules.kit import Typed, do, duel, fleet, officer, refused

ASSISTS = [("helm", "attack-run"), ("sensors", "aim")]


@pytest.mark.parametrize(
    ("total", "by_margin", "fast"),
    [(6, 0, 0), (7, 10, 33), (8, 10, 33), (9, 20, 33), (12, 30, 33), (13, 40, 50), (19, 70, 50)],
)
@pytest.mark.parametrize("fast_damage", [False, True])
@pytest.mark.parametrize(("action", "harder", "more"), [("phasers", 0, 0), ("torpedoes", 2, 20)])
def test_what_a_hit_does(total, by_margin, fast, fast_damage, action, harder, more):
    table = duel(fast_damage=fast_damage).play(tactical=do(action, Typed(total + harder)))
    damage = fast if fast_damage else by_margin
    assert table.lost("red") == (damage + more if damage else 0)


@pytest.mark.parametrize(
    ("fast_damage", "total", "damage"),
    [(False, 10, 10), (False, 11, 20), (True, 14, 33), (True, 15, 50)],
)
def test_the_margin_is_over_the_number_with_the_dodge(fast_damage, total, damage):
    table = duel(fast_damage=fast_damage).play(tactical=Typed(total), red={"helm": do("dodge", 7)})
    assert table.lost("red") == damage


@pytest.mark.parametrize("size", [50, 300])
def test_damage_is_flat_points_whatever_the_shields_size(size):
    assert duel(red={"fore": size}).play(tactical=9).shields("red") == (size - 20, 100)


def test_there_are_two_salvos_a_battle_hit_or_miss():
    table = duel().play(tactical=do("torpedoes", 9)).play(tactical=7)
    table.play(tactical=do("torpedoes", 3))
    with refused("No salvo"):
        table.play(tactical=do("torpedoes"))


@pytest.mark.parametrize(("roll", "penalty"), [(6, 0), (7, -2), (14, -2)])
def test_covering_fire_does_no_damage_and_spoils_one_attack_from_next_round(roll, penalty):
    table = duel().play(tactical=do("covering-fire", roll))
    assert (table.lost("red"), table.bonus("tactical", "red")) == (0, 0)
    table.play()
    assert (table.bonus("tactical", "red"), table.bonus("sensors", "red")) == (penalty, 0)
    assert table.play().bonus("tactical", "red") == 0


def test_covering_fire_must_beat_the_dodge_and_other_hits_spoil_nothing():
    table = duel().play(tactical=do("covering-fire", 8), red={"helm": do("dodge", 7)})
    assert table.play(tactical=7).bonus("tactical", "red") == 0
    assert table.play().bonus("tactical", "red") == 0


def test_covering_fire_waits_for_the_next_attack_of_whatever_kind():
    table = duel().play(tactical=do("covering-fire", 7)).play(red={"power": {"weapons": 0}})
    table.allow("tactical", "red").play(red={"power": {}, "tactical": do("improvise")})
    assert table.bonus("tactical", "red") == 0
    assert table.play(red={"tactical": do("covering-fire")}).bonus("tactical", "red") == -2
    assert table.play().bonus("tactical", "red") == 0


def test_no_free_roll_is_made_without_the_option():
    table = duel().play(helm=7, sensors=7, tactical=7)
    assert table.rollers("red", "free") == []


@pytest.mark.parametrize(
    ("dodge", "attack", "damage"),
    [
        (12, 11, 0),
        (12, 12, 10),
        (12, 13, 10),
        (12, 14, 20),
        (4, 5, 10),
        ((3, 5), (2, 5), 0),
        ((2, 5), (3, 5), 10),
    ],
)
def test_an_opposed_attack_is_against_the_dodging_helms_total(dodge, attack, damage):
    table = duel(opposed_attacks=True).play(helm=do("dodge", dodge), red={"tactical": attack})
    assert table.lost("blue") == damage


@pytest.mark.parametrize(("attack", "damage"), [(6, 0), (7, 10), (9, 20)])
def test_an_opposed_attack_needs_seven_if_the_target_does_not_dodge(attack, damage):
    table = duel(opposed_attacks=True).play(tactical=attack, red={"helm": do("attack-run", 14)})
    assert table.lost("red") == damage


@pytest.mark.parametrize(("attack", "damage"), [(10, 33), (11, 50)])
def test_the_two_options_combine(attack, damage):
    table = duel(opposed_attacks=True, fast_damage=True)
    assert table.play(tactical=attack, red={"helm": do("dodge", 5)}).lost("red") == damage


@pytest.mark.parametrize(("console", "action"), ASSISTS)
@pytest.mark.parametrize(
    ("margin", "bonus"), [(-1, 0), (0, 1), (2, 1), (3, 2), (5, 2), (6, 3), (9, 3)]
)
def test_an_opposed_assist_goes_by_its_margin_over_a_free_roll(console, action, margin, bonus):
    table = duel(opposed_attacks=True)
    table.play(**{console: do(action, 5 + margin)}, red={"free": {console: 5}})
    assert table.bonus("tactical") == bonus


@pytest.mark.parametrize("console", ["helm", "sensors"])
def test_the_free_roll_is_the_enemys_same_consoles_and_costs_it_nothing(console):
    table = duel(red={"characters": [officer(console, 3, 5)]}, opposed_attacks=True)
    table.play(red={"free": {console: (1, 2, 4)}})
    assert [throw.total for throw in table.throws(console, "red")] == [6, 9]


@pytest.mark.parametrize(("console", "system"), [("helm", "manoeuvring"), ("sensors", "sensors")])
@pytest.mark.parametrize(("roll", "bonus"), [(6, 0), (7, 1), (10, 2)])
def test_a_console_with_no_power_cannot_oppose_so_seven_is_needed(console, system, roll, bonus):
    table = duel(opposed_attacks=True).play(**{console: roll}, red={"power": {system: 0}})
    assert table.bonus("tactical") == bonus
    assert console not in table.rollers("red", "free")


def test_one_free_roll_serves_against_every_enemy():
    table = fleet("blue", "blue2", "red", opposed_attacks=True)
    table.play(sensors=9, blue2={"sensors": 13}, red={"free": {"sensors": 10}})
    assert (table.bonus("tactical"), table.bonus("tactical", "blue2")) == (0, 2)
    assert table.dice.rolled.count(("sensors", "red", "sensors", "free", 6)) == 2


def test_covering_fire_tells_even_if_other_hits_land_with_it():
    table = fleet("blue", "blue2", "red")
    table.play(tactical=do("covering-fire", 7), blue2={"tactical": 7})
    assert table.play().bonus("tactical", "red") == -2
