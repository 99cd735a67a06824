"""H2: proximity fuses."""

import pytest

from tests.rules.kit import BEAM, PHOTON, PLASMA, TORPEDO, bank, duel, power, refused, shoot


def fused(gap, blue=None, launcher=TORPEDO, **rules):
    table = duel(gap, blue, **rules)
    table.allocate(blue=power(weapons={launcher: 1}, proximity=[launcher]))
    return table


@pytest.mark.parametrize("station", [False, True])
def test_a_proximity_fuse_is_plus_2_to_hit_for_half_damage(station):
    assert fused(6, {"station": station}).damage_by_face(shoot(TORPEDO)) == [5] * 7 + [0] * 3


def test_the_half_damage_rounds_up():
    table = fused(3, {"banks": (bank(PHOTON, damage=(9,) * 10),)}, 0)
    assert table.damage_by_face(shoot(0)) == [5] * 10


def test_a_proximity_fuse_gives_no_extra_range():
    assert fused(10).number(shoot(TORPEDO)) == 3
    with refused("out of range"):
        fused(11).fire(blue=shoot(TORPEDO))


def test_the_fuse_is_chosen_for_each_launcher_and_afresh_each_turn():
    table = duel(6, {"banks": (bank(PHOTON, count=2),)})
    table.allocate(blue=power(weapons={0: 1, 1: 1}, proximity=[1]))
    assert table.damage_by_face(shoot(0, 1)) == [15] * 5 + [5, 5, 0, 0, 0]
    table.allocate(blue=power(weapons={1: 1}))
    assert table.damage_by_face(shoot(1)) == [10] * 5 + [0] * 5


@pytest.mark.parametrize("weapon", [BEAM, PLASMA])
def test_only_a_photon_takes_a_proximity_fuse(weapon):
    with refused("Only a photon"):
        fused(3, {"banks": (bank(weapon),)}, 0)


def test_without_h2_there_are_no_proximity_fuses():
    with refused("not in play"):
        fused(3, proximity_fuses=False)
