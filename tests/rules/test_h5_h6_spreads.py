"""H5: torpedo spreads and hot launchers. H6: a launcher fires once a turn."""

import pytest

from fullspread.tactical.orders import Fire, Shot
from tests.rules.kit import (
    BEAM_WEAPON,
    HULL,
    IMPULSE,
    LAUNCHER,
    PHOTON,
    PLASMA,
    PORT_WARP,
    ROW,
    TORPEDO,
    Always,
    N,
    Table,
    bank,
    duel,
    place,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)

REFIT = {"refit": True}


def loaded(torpedoes, gap=3, **fuse):
    table = duel(gap, REFIT)
    table.allocate(blue=power(weapons={TORPEDO: torpedoes}, **fuse))
    return table


def hot(torpedoes=3, red=None, rules=None, **allocation):
    table = under_fire({**REFIT, **(red or {})}, **(rules or {}))
    table.allocate(red=power(weapons={TORPEDO: torpedoes}, **allocation))
    return table


@pytest.mark.parametrize(
    ("blue", "rules", "most"),
    [
        ({"banks": (bank(PHOTON),)}, {}, 1),
        ({"banks": (bank(PHOTON, spread=3),)}, {}, 3),
        ({"banks": (bank(PHOTON),), **REFIT}, {}, 4),
        ({"banks": (bank(PHOTON),)}, {"late_refit": True}, 4),
        ({"banks": (bank(PHOTON),), **REFIT}, {"refit_spread": 6}, 6),
        ({"banks": (bank(PLASMA),), **REFIT}, {}, 1),
        ({"banks": (bank(PHOTON, spread=3),), **REFIT}, {"spreads": False}, 1),
    ],
    ids=["plain", "sheet", "refit", "all refitted", "refit_spread", "plasma", "without H5"],
)
def test_a_spread_needs_a_photon_launcher_with_a_spread_size_or_a_late_refit(blue, rules, most):
    table = duel(blue=blue, **rules)
    with refused(f"at most {most} at a time"):
        table.allocate(blue=power(weapons={0: most + 1}))
    table.allocate(blue=power(weapons={0: most}))
    assert table.blue.weapons[0].charge == most


def test_each_torpedo_costs_its_arming_power():
    with refused("spends 58"):
        duel(blue=REFIT).allocate(blue=power(weapons={TORPEDO: 4}, movement=50))


def test_each_torpedo_of_a_spread_rolls_and_lands_on_its_own():
    table = loaded(4)
    table.fire(blue=shoot(TORPEDO), spread=[8, 9, 1, 9], location=[HULL, PORT_WARP])
    assert (table.red.superstructure, table.red.engines[0]) == (30, 10)


def test_a_spread_has_one_fuse_setting():
    table = loaded(3, gap=6, proximity=[TORPEDO])
    assert table.damage_by_face(shoot(TORPEDO)) == [15] * 7 + [0] * 3


@pytest.mark.parametrize(("charge", "reason"), [(1, "all that it holds"), (2, "one shot")])
def test_a_spread_has_one_target(charge, reason):
    table = Table(ship("blue", (0, 0), **REFIT), ship("red", (0, -3)), ship("red2", (0, -4)))
    table.allocate(blue=power(weapons={TORPEDO: 2}))
    with refused(reason):
        table.fire(blue=Fire([Shot(TORPEDO, "red", charge), Shot(TORPEDO, "red2", charge)]))


@pytest.mark.parametrize("fuse", [[], [TORPEDO]])
def test_every_torpedo_in_a_hot_launcher_that_is_hit_explodes_inside_the_shields(fuse):
    table = hot(3, proximity=fuse, shields={1: 9}, specific={1: 2})
    table.hit(1, location=[LAUNCHER, HULL, PORT_WARP, HULL])
    assert (table.red.superstructure, table.red.engines[0]) == (20, 10)
    assert table.red.protection(0) == 11


def test_only_the_integrity_field_protects_against_a_ships_own_torpedoes():
    table = hot(2, shields={2: 10}, general=2, field=13)
    table.hit(1)
    table.red.superstructure = 0
    table.explosions(location=HULL, explosion=10)
    assert (table.red.superstructure, table.red.field, table.red.protection(1)) == (-7, 0, 11)


def test_a_launcher_holding_one_torpedo_is_not_hot():
    table = hot(1)
    table.hit(1, location=LAUNCHER)
    assert table.red.superstructure == 40


def test_a_hit_elsewhere_leaves_a_hot_launcher_alone():
    table = hot()
    table.hit(1, 39, location=[BEAM_WEAPON, HULL], system=1)
    table.end_phase()
    assert (table.red.superstructure, table.red.weapons[TORPEDO].charge) == (1, 3)


def test_a_launcher_fired_in_the_same_phase_is_no_longer_hot():
    table = hot()
    table.hit(1, red=shoot(TORPEDO), spread=[9, 9, 9], location=LAUNCHER)
    assert table.red.superstructure == 40


def test_a_launcher_cools_at_the_end_of_the_turn():
    table = hot()
    table.end_turn()
    table.hit(1, location=LAUNCHER)
    assert table.red.superstructure == 40


def test_one_exploding_torpedo_may_set_off_another_launcher():
    table = under_fire({"banks": (bank(PHOTON, count=2, spread=2),)})
    table.allocate(red=power(weapons={0: 2, 1: 2}))
    table.hit(1, location=[LAUNCHER, LAUNCHER, HULL, HULL, HULL], system=1)
    assert table.red.superstructure == 10
    assert [weapon.out for weapon in table.red.weapons] == [True, True]


def only_row(number):
    """A chart whose every result is the impulse engine, except on one shield's row."""
    return {"damage_chart": [ROW if i == number else [place("impulse")] * 10 for i in range(1, 7)]}


def test_exploding_torpedoes_are_located_on_the_row_of_the_shield_last_struck():
    table = hot(2, {"facing": N, **only_row(5)})
    table.hit(40, location=HULL)
    table.explosions(location=[PORT_WARP, PORT_WARP])
    assert table.red.engines == [0, 20, 10]


def test_a_shield_that_stopped_the_whole_hit_was_still_the_last_struck():
    table = hot(2, {"facing": N, "superstructure": 1, **only_row(5)}, movement=1, shields={5: 9})
    table.hit(9)
    table.fire(red=shoot(turn=1))
    table.explosions(location=[PORT_WARP, IMPULSE])
    assert table.red.engines == [9, 19, 0]


@pytest.mark.parametrize(("rules", "row"), [({}, 2), ({"cook_off_shield": 4}, 4)])
def test_with_no_shield_struck_they_are_located_on_row_2(rules, row):
    table = hot(2, {"superstructure": 1, **only_row(row)}, rules, movement=1)
    table.fire(red=shoot(turn=1))
    table.explosions(location=[PORT_WARP, IMPULSE])
    assert table.red.engines == [9, 19, 0]


def test_a_ship_at_zero_superstructure_loses_its_torpedoes_before_it_rolls_to_explode():
    table = hot(2)
    table.hit(40, location=HULL)
    table.explosions(location={"red": [HULL, IMPULSE], "blue": Always(PORT_WARP)}, explosion=10)
    assert table.red.status == "exploded"
    assert table.blue.engines[0] == 400 - 10  # 40 power left, at range 3


def test_a_blast_that_wrecks_a_ship_sets_off_its_hot_launcher():
    table = duel(7, red={"superstructure": 1, **REFIT})
    table.allocate(red=power(weapons={TORPEDO: 2}))
    table.fire(blue=shoot(self_destruct=True))
    table.explosions(location=[HULL, PORT_WARP, PORT_WARP])
    assert table.red.engines[0] == 0


@pytest.mark.parametrize("rules", [{}, {"spreads": False, "split_beams": False}])
@pytest.mark.parametrize("weapon", [PHOTON, PLASMA])
def test_a_launcher_of_any_kind_fires_once_a_turn(weapon, rules):
    table = duel(blue={"banks": (bank(weapon),)}, **rules)
    table.allocate(blue=power(weapons={0: 1}))
    table.fire(blue=shoot(0), to_hit=10)
    with refused("not loaded"):
        table.fire(blue=shoot(0, charge=1))
    table.allocate(blue=power(weapons={0: 1}))
    assert table.number(shoot(0)) == 8


def test_a_spread_cannot_be_eked_out_over_the_phases():
    table = loaded(4)
    with refused("fires once a turn"):
        table.fire(blue=shoot(TORPEDO, charge=2))
    table.fire(blue=shoot(TORPEDO), spread=[9] * 4)
    with refused("not loaded"):
        table.fire(blue=shoot(TORPEDO, charge=1))
