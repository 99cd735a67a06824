"""The computer's crews, and what computer-played fights come to."""

from collections import Counter
from itertools import product
from statistics import mean

import pytest

from benchmarks.fights import Results, mirror, options
from fullspread.captains.roster import LEVELS, hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.library.quick.opposition import Fight, arrange
from fullspread.library.setups import new_battle, prepare, set_up
from fullspread.quick.actions.catalogue import AT_CONSOLE
from fullspread.quick.names import CONSOLES


def test_quick_skirmish_has_a_median_of_three_to_six_rounds():
    assert 3 <= Results(prepare(["quick-skirmish"]), 2000, "test").median <= 6


@pytest.mark.parametrize("settings", list(options()), ids=str)
def test_even_crews_finish_within_forty_rounds(settings):
    results = Results(mirror(settings), 300, "test")
    assert results.within(40) >= 0.99
    assert 0.42 < results.wins < 0.58


@pytest.mark.parametrize(("rating", "wins"), [("weak", 0.9), ("even", 0.65), ("dangerous", 0.35)])
def test_stock_officers_win_as_often_as_the_rating_says(rating, wins):
    """A coarse check that the table is not stale. benchmarks/quick.py measures each row."""
    for enemies in (1, 2, 3):
        shares = [
            Results(set_up(arrange(fight)), 60, "test").wins
            for damage, attacks in product(("fast", "margin"), ("plain", "opposed"))
            if (fight := Fight(enemies=enemies, rating=rating, damage=damage, attacks=attacks))
        ]
        assert mean(shares) == pytest.approx(wins, abs=0.1)


@pytest.mark.parametrize("levels", [("officer", "cadet"), ("cadet", "random")])
def test_each_level_beats_the_one_below(levels):
    assert Results(mirror({}), 100, "test", levels).wins > 0.7


def test_an_officer_crew_uses_every_action_and_both_flees_and_surrenders():
    used, fates = Counter(), Counter()
    for seed in range(150):
        setup = mirror({"fast_damage": False}, fights_on=False)
        for n, side in enumerate(setup["scenario"]["sides"]):
            side["players"] = seed % 2 == 0
            ship = side["ships"][0]
            ship["characters"] = [
                {"name": f"{n} {c}", "station": c, "dice": 3, "skill": 3, "skills": {"helm": 9}}
                for c in [CONSOLES, ["command"], ["transporters"]][seed % 3]
            ]
        battle = new_battle(setup)

        def watch(events, battle=battle):
            for ship in battle.state.ships:
                used.update(pick.action for pick in ship.now.plan.values())

        crews = {side: hire("officer", side, "quick") for side in battle.sides()}
        play(battle, crews, StreamDice(str(seed)), watch)
        fates.update(ship["status"] for ship in battle.summary())
    assert set(used) == {action.name for actions in AT_CONSOLE.values() for action in actions}
    assert set(fates) == {"fighting", "disabled", "fled", "surrendered"}


def test_large_squadrons_spread_their_fire_and_finish():
    setup = mirror({"fast_damage": False})
    for side in setup["scenario"]["sides"]:
        first = side["ships"][0]
        side["ships"] = [
            first | {"id": f"{first['id']}-{n}", "name": f"{first['id']} {n}"} for n in range(20)
        ]
    assert Results(setup, 2, "test").within(40) == 1


@pytest.mark.parametrize(("damaged", "fired"), [([], "torpedoes"), (["weapons"], "phasers")])
def test_an_officer_wastes_no_salvo_on_a_long_shot(damaged, fired):
    battle, decision = holed(fights_on=True)
    battle.state.by_id["meridian"].damaged = damaged
    order = hire("officer", "", "quick").decide(battle.knowledge("blue"), decision)
    assert order.picks["tactical"].action == fired


def holed(fights_on=False, people=()):
    battle = new_battle(mirror({}, fights_on))
    battle.advance(StreamDice(""))
    battle.occupy({"meridian": dict.fromkeys(people, "someone")})
    ship = battle.state.by_id["meridian"]
    ship.hull, ship.failed_escapes = 10, 1
    return battle, battle.awaiting()[0]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("terms", "gives_up"),
    [({}, True), ({"fights_on": True}, False), ({"people": ["sensors"]}, False)],
)
def test_a_holed_ship_gives_up_unless_it_fights_on_or_has_people_aboard(level, terms, gives_up):
    battle, decision = holed(**terms)
    order = hire(level, "", "quick").decide(battle.knowledge("blue"), decision)
    assert (order.picks["helm"].action == "break-off", order.surrender) == (gives_up, gives_up)


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_never_takes_a_persons_console_or_its_power(level):
    for seed in range(40):
        battle, decision = holed(people=["helm", "tactical", "sensors"])
        ship = battle.state.by_id["meridian"]
        ship.skill, ship.shields["fore"] = 9, seed
        order = hire(level, str(seed), "quick").decide(battle.knowledge("blue"), decision)
        assert not order.taken_over()
        assert all(order.power[bay] for bay in ("manoeuvring", "weapons", "sensors"))
