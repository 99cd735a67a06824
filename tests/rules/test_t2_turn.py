"""T2: the order of a turn, advantage, simultaneous fire, and how a battle ends."""

import pytest

from fullspread.core.orders import MalformedOrder
from fullspread.tactical.orders import Fire, Move, Shot
from tests.rules.kit import (
    BEAM,
    BEAM_WEAPON,
    CREWED_HULL,
    ENGINEERING,
    GUNBOAT,
    HULL,
    IMPULSE,
    PHASER,
    PORT_WARP,
    SENSORS,
    TORPEDO,
    WEAPONS_GRID,
    S,
    Table,
    bank,
    duel,
    officers,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)


def order_of_movement(table):
    table.until("move")
    movers = []
    while table.step == "move":
        movers.append([decision.ship for decision in table.battle.awaiting()])
        table.advance()
    return [mover for (mover,) in movers]


def three_sides(**setup):
    blue = ship("blue", (0, 0), design=GUNBOAT)
    return Table(blue, ship("red", (0, -15), S), ship("green", (0, 15)), **setup)


def test_a_turn_is_skills_power_advantage_and_three_phases():
    table = duel()
    steps = []
    while table.view("blue").turn == 1:
        steps.append(table.step)
        table.advance()
    phase = ["phase", "cloak", "sensors", "evasion", "move", "move", "fire", "dodge", "damage"]
    phase += ["explosions", "breaches", "rescue", "repair", "end of phase"]
    assert steps == ["skills", "power", "advantage", *phase * 3, "end of turn"]


@pytest.mark.parametrize("step", ["power", "fire"])
def test_allocation_and_fire_orders_are_simultaneous(step):
    assert duel().asked(step) == ["blue", "red"]


def test_the_ship_with_more_movement_points_moves_last():
    table = duel(blue={"movement_ratio": (3, 1)})
    table.allocate(blue=power(movement=9), red=power(movement=4))
    assert order_of_movement(table) == ["blue", "red"]
    assert not table.rolls("advantage")


@pytest.mark.parametrize(("face", "movers"), [(19, ["blue", "red"]), (21, ["red", "blue"])])
def test_a_tie_goes_to_the_higher_d100_plus_tactics_or_crew_efficiency(face, movers):
    table = duel(blue={"people": officers(command=70), "crew": 10}, red={"crew": 40})
    table.allocate(blue=power(movement=3), red=power(movement=3))
    table.advantage(advantage={"blue": face, "red": 50})
    assert order_of_movement(table) == movers


def test_an_equal_tie_break_is_rolled_again():
    table = duel()
    table.allocate(blue=power(movement=3), red=power(movement=3))
    table.advantage(advantage={"blue": [40, 7, 1], "red": [40, 7, 2]})
    assert order_of_movement(table) == ["blue", "red"]


def test_three_sides_move_from_worst_advantage_to_best_in_every_phase():
    table = three_sides()
    table.allocate(blue=power(movement=3), red=power(movement=6), green=power(movement=3))
    table.advantage(advantage={"blue": 90, "green": 10})
    assert [order_of_movement(table) for _ in range(3)] == [["green", "blue", "red"]] * 3


def test_a_ship_disabled_by_the_first_shot_still_fires():
    table = duel(blue={"superstructure": 5}, red={"superstructure": 5})
    table.allocate(blue=power(weapons={PHASER: 5}), red=power(weapons={PHASER: 5}))
    table.fire(blue=shoot(PHASER), red=shoot(PHASER), to_hit=[1, 1], location=[HULL, HULL])
    table.end_phase()
    assert (table.blue.status, table.red.status) == ("disabled", "disabled")
    assert table.outcome.winner is None


def test_a_shot_keeps_the_modifiers_that_held_when_it_was_ordered():
    table = duel(red={"casualty_percent": 4})
    table.allocate(blue=power(weapons={PHASER: 5}), red=power(weapons={PHASER: 5}))
    hits = {"red": CREWED_HULL, "blue": HULL}
    table.fire(blue=shoot(PHASER), red=shoot(PHASER), to_hit=[8, 8], location=hits)
    assert (table.red.casualties, table.blue.superstructure) == (20, 35)


@pytest.mark.parametrize(("faster", "engines"), [("blue", [18, 20, 7]), ("green", [17, 20, 8])])
def test_hits_apply_in_order_of_the_firers_advantage(faster, engines):
    table = Table(ship("red", (0, -3)), ship("blue", (0, 0)), ship("green", (0, -6), S))
    table.allocate(
        blue=power(weapons={PHASER: 2}, movement=int(faster == "blue")),
        green=power(weapons={PHASER: 3}, movement=int(faster == "green")),
    )
    table.fire(
        blue=shoot(PHASER), green=shoot(PHASER), to_hit=[1, 1], location=[PORT_WARP, IMPULSE]
    )
    assert table.red.engines == engines


@pytest.mark.parametrize(
    ("weapons", "engines"), [((PHASER, TORPEDO), [18, 20, 0]), ((TORPEDO, PHASER), [10, 20, 8])]
)
def test_one_ships_hits_apply_in_the_order_given(weapons, engines):
    table = duel()
    table.allocate(blue=power(weapons={PHASER: 2, TORPEDO: 1}))
    table.fire(blue=shoot(*weapons), to_hit=[1, 1], location=[PORT_WARP, IMPULSE])
    assert table.red.engines == engines


def test_the_last_side_in_the_fight_wins():
    table = under_fire()
    table.hit(40, location=HULL)
    table.end_phase()
    assert (table.outcome.winner, table.outcome.turns) == ("blue", 1)


def test_the_winner_must_outlive_the_explosions():
    table = duel(gap=1, blue={"design": GUNBOAT})
    table.hit(41, location=HULL)
    table.end_phase(explosion=1, location=[HULL] * 8 + [PORT_WARP] * 2)
    assert table.outcome.winner is None


def test_a_side_fights_on_while_it_has_a_ship():
    table = Table(ship("blue", (0, 0), design=GUNBOAT), ship("red", (0, -3)), ship("red2", (0, 3)))
    table.hit(40, location=HULL)
    table.end_turn()
    assert table.outcome is None
    assert table.asked("power") == ["blue", "red2"]


def test_three_sides_fight_until_one_is_left():
    table = three_sides()
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome is None
    table.hit(40, at="green", location=HULL)
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_ship_may_surrender_with_its_allocation():
    table = duel()
    table.allocate(blue=power(surrender=True))
    assert (table.blue.status, table.outcome.winner) == ("surrendered", "red")


def test_a_ship_that_surrenders_as_its_fire_order_still_takes_the_shots_ordered():
    table = under_fire()
    table.hit(5, red=shoot(surrender=True), location=HULL)
    table.end_phase()
    assert (table.red.status, table.red.superstructure) == ("surrendered", 35)
    assert table.outcome.winner == "blue"


def test_a_ship_cannot_fire_as_it_surrenders():
    table = duel()
    table.allocate(blue=power(weapons={PHASER: 1}))
    with refused("only one"):
        table.fire(blue=shoot(PHASER, surrender=True))


def test_it_is_a_draw_when_both_sides_surrender():
    table = duel()
    table.allocate(blue=power(surrender=True), red=power(surrender=True))
    assert table.outcome.winner is None


@pytest.mark.parametrize(
    ("points", "dice", "rules", "drawn"),
    [
        ([1, 1], {"location": [BEAM_WEAPON] * 2}, {}, True),
        ([1], {"location": BEAM_WEAPON}, {}, False),
        ([25], {"location": ENGINEERING, "system": WEAPONS_GRID}, {}, True),
        ([24], {"location": ENGINEERING, "system": WEAPONS_GRID}, {}, False),
        ([25], {"location": SENSORS}, {"blind_fire": False}, True),
        ([25], {"location": SENSORS}, {}, False),
    ],
)
def test_it_is_a_draw_when_no_ship_can_ever_fire_again(points, dice, rules, drawn):
    table = under_fire({"banks": (bank(BEAM),)}, **rules)
    table.hit(*points, **dice)
    table.blue.weapons_grid.take_hit(25)
    table.end_phase()
    assert (table.outcome is not None) == drawn
    assert not drawn or table.outcome.winner is None


@pytest.mark.parametrize(("rules", "turns"), [({}, 30), ({"turn_limit": 2}, 2)])
def test_it_is_a_draw_at_the_end_of_the_last_turn(rules, turns):
    table = duel(**rules)
    for _ in range(turns - 1):
        table.end_turn()
    table.until("end of turn")
    assert table.outcome is None
    table.end_turn()
    assert (table.outcome.winner, table.outcome.turns) == (None, turns)


def test_an_order_cannot_be_given_twice():
    table = duel()
    table.until("fire")
    decision = table.battle.awaiting()[0]
    table.battle.submit(decision, Fire())
    before = table.battle.to_data()
    with refused("no longer awaited"):
        table.battle.submit(decision, Fire([Shot(PHASER, "red", 1)]))
    assert table.battle.to_data() == before


def test_an_order_for_another_step_is_refused():
    with pytest.raises(MalformedOrder, match="fire order is awaited"):
        duel().fire(blue=Move(["ahead"]))
