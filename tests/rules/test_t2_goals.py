"""T2: the ways in which a scenario can say otherwise about who wins."""

import pytest

from fullspread.tactical.scenario import Goal
from tests.rules.kit import (
    GUNBOAT,
    HULL,
    Table,
    duel,
    on_map,
    power,
    ship,
    shoot,
    under_fire,
)


def convoy(**goals):
    blue = ship("blue", (0, 0), design=GUNBOAT)
    return Table(
        blue, ship("red", (0, -3)), ship("red2", (0, 3)), ship("red3", (3, 0)), goals=goals
    )


def test_defeating_every_named_ship_wins_though_their_escort_fights_on():
    table = convoy(blue=Goal("defeat", ("red", "red2")))
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome is None
    table.fire(red2=shoot(surrender=True))
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_named_ship_that_warps_out_is_not_defeated():
    table = convoy(blue=Goal("defeat", ("red",)))
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert (table.red.status, table.outcome) == ("warped out", None)


def test_surviving_wins_at_the_end_of_the_named_turn():
    table = duel(goals={"red": Goal("survive", turn=2)})
    table.end_turn()
    table.until("end of turn")
    assert table.outcome is None
    table.end_turn()
    assert (table.outcome.winner, table.outcome.turns) == ("red", 2)


def test_surviving_to_the_turn_limit_is_a_win_and_not_a_draw():
    table = duel(goals={"red": Goal("survive", turn=1)}, turn_limit=1)
    table.end_turn()
    assert table.outcome.winner == "red"


def test_a_side_that_must_survive_loses_if_disabled():
    table = under_fire(goals={"red": Goal("survive", turn=1)})
    table.hit(40, location=HULL)
    table.end_turn()
    assert table.outcome.winner == "blue"


def test_only_the_named_ship_counts_as_surviving():
    table = convoy(red=Goal("survive", ("red",), turn=1))
    table.hit(40, location=HULL)
    table.end_turn()
    assert table.outcome is None


@pytest.mark.parametrize(("turn", "winner"), [(1, "blue"), (2, "red"), (3, "red")])
def test_escaping_wins_from_the_named_turn_on(turn, winner):
    table = duel(goals={"red": Goal("escape", turn=2)})
    for _ in range(turn - 1):
        table.end_turn()
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert table.outcome.winner == winner


def test_an_early_escape_does_not_ripen_into_a_win():
    table = convoy(red=Goal("escape", turn=2))
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    table.end_turn()
    assert table.outcome is None


def test_reaching_the_place_wins_at_the_end_of_the_phase():
    table = duel(gap=9, goals={"blue": Goal("reach", at=on_map((0, -3)), within=1)})
    table.allocate(blue=power(movement=3))
    table.move(blue=["ahead"])
    table.end_phase()
    table.move(blue=["ahead"])
    table.fire()
    assert table.outcome is None
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_ship_disabled_as_it_arrives_has_not_reached_the_place():
    table = under_fire(goals={"red": Goal("reach", at=on_map((0, -2)))})
    table.allocate(red=power(movement=3))
    table.move(red=["ahead"])
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_two_goals_met_at_once_are_a_draw():
    table = duel(goals={"blue": Goal("survive", turn=1), "red": Goal("escape", turn=1)})
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert table.outcome.winner is None


def test_unarmed_ships_play_on_while_a_goal_can_be_met():
    table = duel(blue={"banks": ()}, red={"banks": ()}, goals={"red": Goal("survive", turn=1)})
    table.end_turn()
    assert table.outcome.winner == "red"
