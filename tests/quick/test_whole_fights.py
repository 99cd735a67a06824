"""Properties of whole quick fights, over random set-ups."""

from collections import defaultdict
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fullspread.captains.roster import LEVELS, hire
from fullspread.core.dice import KeyedDice, RollsNeeded, StreamDice, TypedDice
from fullspread.core.events import BOOKKEEPING, PUBLIC, REFEREE
from fullspread.core.play import play
from fullspread.library.forms import fill
from fullspread.library.quick.scenarios import QuickScenarioForm
from fullspread.library.rulebook import rule_titles
from fullspread.library.setups import new_battle, prepare, set_up
from fullspread.quick.names import CONSOLES, MAIN_CONSOLES, SPARE_CONSOLES, STATUSES

rating = {"dice": st.integers(1, 6), "skill": st.integers(0, 6)}
strength = st.sampled_from([0, 10, 40, 100])


@st.composite
def setups(draw):
    sides = []
    for side in "abc"[: draw(st.sampled_from([2, 2, 3]))]:
        ships = []
        for n in range(draw(st.integers(1, 2))):
            stations = draw(st.sets(st.sampled_from(CONSOLES)) | st.just(set(CONSOLES)))
            people = [
                {"name": f"{side}{n} {station}", "station": station}
                | draw(st.fixed_dictionaries(rating))
                for station in sorted(stations)
            ]
            figures = rating | {"fore": strength, "aft": strength, "hull": st.integers(1, 90)}
            ship = {"id": f"{side}{n}", "name": f"Ship {side}{n}", "characters": people}
            ships.append(ship | draw(st.fixed_dictionaries(figures)))
        manner = {"players": draw(st.booleans()), "fights_on": draw(st.booleans())}
        sides.append({"id": side, "name": side, "ships": ships} | manner)
    switches = ("fast_damage", "opposed_attacks", "reinforcing_ties_power")
    changes = {name: draw(st.booleans()) for name in switches} | {"round_limit": 12}
    form = fill(QuickScenarioForm, {"title": "T", "game": "quick", "sides": sides}, "the test")
    return set_up(form, None, changes)


def fights(count):
    def decorate(test):
        levels = st.lists(st.sampled_from(LEVELS[:3]), min_size=3, max_size=3)
        seeded = settings(
            max_examples=count,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        return seeded(given(setups(), levels, st.integers(0, 10**6).map(str))(test))

    return decorate


def crews(battle, levels, seed):
    return {side: hire(levels[n], seed, "quick") for n, side in enumerate(battle.sides())}


def answer(battle, captains):
    for decision in battle.awaiting():
        view = battle.knowledge(decision.side)
        battle.submit(decision, captains[decision.side].decide(view, decision))


def starve(order, whims):
    """No computer crew leaves a console without power, but a person may."""
    bay = ["manoeuvring", "weapons", "sensors"][whims.below(3)]
    order.power["reserve"] += order.power[bay]
    order.power[bay] = 0


@fights(120)
def test_nobody_dies_and_each_occupied_console_decides_and_rolls_every_round(setup, levels, seed):
    battle, dice, whims = new_battle(setup), KeyedDice(seed), StreamDice(seed)
    captains, ships = crews(battle, levels, seed), battle.state.by_id
    aboard = [ship["characters"].keys() for ship in battle.summary()]
    seated = [*MAIN_CONSOLES, *[console for console in SPARE_CONSOLES if whims.below(2)]]
    battle.occupy({"a0": dict.fromkeys(seated, "someone")})
    occupied = {"a0": set(seated)} | {
        ship["id"]: {*MAIN_CONSOLES, *[who["station"] for who in ship["characters"]]}
        for side in setup["scenario"]["sides"]
        for ship in side["ships"]
        if ship["id"] != "a0"
    }
    asked, rolled, excused = defaultdict(set), defaultdict(set), defaultdict(set)
    while battle.outcome() is None:
        now = battle.knowledge(REFEREE).round
        for decision in battle.awaiting():
            order = captains[decision.side].decide(battle.knowledge(decision.side), decision)
            if decision.kind == "actions":
                asked[now, decision.ship] = {decision.station, *decision.others}
                if not whims.below(5):
                    starve(order, whims)
                systems = {"helm": "manoeuvring", "tactical": "weapons", "sensors": "sensors"}
                dark = {console for console, bay in systems.items() if not order.power[bay]}
                taken = order.taken_over()
                excused[now, decision.ship] = {*dark, taken, "command" if taken in dark else ""}
            battle.submit(decision, order)
        for event in battle.advance(dice):
            if event.kind == "roll":
                rolled[now, event.facts["ship"]].add(event.facts["roller"])
        if battle.knowledge(REFEREE).round > now:
            for id in [id for id, ship in ships.items() if ship.fighting()]:
                assert asked[now, id] == occupied[id]
                assert occupied[id] - excused[now, id] <= rolled[now, id]

    for ship, names in zip(battle.summary(), aboard, strict=True):
        assert ship["status"] in STATUSES
        assert ship["characters"].keys() == names
        assert set(ship["characters"].values()) <= {"unhurt", "shaken"}


@fights(60)
def test_every_figure_stays_in_its_range_and_every_line_is_whole(setup, levels, seed):
    battle = new_battle(setup)

    def watch(events):
        for event in events:
            assert event.rule in rule_titles()
            assert event.kind == "turn" or event.text[-1] in ".!)"
            assert "  " not in event.text
            assert not event.throws or PUBLIC not in event.audience
        for ship in battle.state.ships:
            assert sum(ship.power.values()) + ship.tied == 6
            assert min(ship.power.values()) >= 0
            assert 0 <= ship.hull <= ship.start.hull
            assert ship.hull or not ship.fighting()
            assert 0 <= ship.salvos <= 2
            for facing, left in ship.shields.items():
                assert left == 0 or 10 <= left <= getattr(ship.start, facing)
            assert all(0 <= officer.courage <= 3 for officer in ship.officers.values())

    outcome, _ = play(battle, crews(battle, levels, seed), KeyedDice(seed), watch)
    left = {ship.side for ship in battle.state.fighting()}
    assert left == {outcome.winner} if outcome.winner else not left or outcome.turns == 12


@fights(25)
def test_a_fight_goes_the_same_unnarrated_restored_at_each_step_or_typed_in(setup, levels, seed):
    straight = new_battle(setup, narrated=False)
    play(straight, crews(straight, levels, seed), KeyedDice(seed))

    battle = new_battle(setup)
    owners = {(id, owner) for id in battle.state.by_id for owner in (*CONSOLES, BOOKKEEPING)}
    captains, dice = crews(battle, levels, seed), TypedDice(seed, owners)
    while battle.outcome() is None:
        answer(battle, captains)
        battle = battle.copy()
        try:
            battle.advance(dice)
            dice.faces.clear()
        except RollsNeeded as needed:
            for rolls in needed.by_owner.values():
                for roll in rolls:
                    dice.supply(roll, dice.face(roll.key, roll.sides))
    assert battle.to_data() == straight.to_data()


@pytest.mark.parametrize("seed", range(3))
def test_no_line_of_narration_comes_twice_running(seed):
    battle, told = new_battle(prepare(["quick-skirmish"], None, {"fast_damage": False})), []
    play(battle, crews(battle, ["officer"] * 2, ""), KeyedDice(str(seed)), told.extend)
    heard = [e for e in told if "blue" in e.audience and e.kind in ("turn", "result", "attack")]
    rounds = [set()]
    for event in heard:
        rounds += [set()] if event.kind == "turn" else []
        rounds[-1].add(event.text)
    assert len(rounds) > 4
    assert all(not (first & second) for first, second in pairwise(rounds))
