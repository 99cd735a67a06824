"""Properties of whole battles, over random set-ups."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings

from fullspread.core.dice import KeyedDice, RollsNeeded, TypedDice
from fullspread.core.events import BOOKKEEPING, PUBLIC, REFEREE, SECRET
from fullspread.core.play import play
from fullspread.library.rulebook import rule_titles
from fullspread.library.setups import new_battle
from fullspread.table import club, record
from fullspread.table.store import Store
from fullspread.tactical import power
from fullspread.tactical.crew import SKILLS
from fullspread.tactical.victory import crippled
from tests.engine.battles import captains, levels, seeds, setups
from tests.table.kit import play_on


def battles(count):
    def decorate(test):
        seeded = settings(
            max_examples=count,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        return seeded(given(setups(), levels, seeds)(test))

    return decorate


def check_ship(state, ship):
    design = ship.design
    assert state.map.passable(ship.q, ship.r)
    assert ship.superstructure <= design.superstructure
    assert all(0 <= left <= full for left, full in zip(ship.engines, design.engines, strict=True))
    assert 0 <= ship.casualties <= 100
    assert 0 <= ship.field <= ship.field_rating
    assert len(set(ship.breached)) == len(ship.breached)
    for shield in range(6):
        assert 0 <= ship.shields[shield] <= design.max_shield + design.shield_ratio[1]
        assert 0 <= ship.general + ship.specific[shield] <= power.reinforcement_cap(ship)
        if ship.generators[shield].out or ship.shields_grid.out:
            assert ship.shields[shield] == ship.specific[shield] == 0
    assert all(0 <= weapon.charge <= weapon.capacity() for weapon in ship.weapons)
    assert all(system.out for system in ship.systems if system.destroyed())
    if design.station:
        assert (ship.q, ship.r) == ship.start.at
    if ship.status == "exploded":
        assert all(character.lost for character in ship.characters)
    if ship.lock:
        assert not ship.sensors.out
        assert not state.by_id[ship.lock].cloaked
    for view in state.views.values():
        contact = view.contacts.get(ship.id)
        if contact is not None:
            assert contact.status == ship.status
            tracked = any(ship.id in own.tracking for own in view.ships.values())
            if ship.on_map():
                assert contact.visible == (not ship.cloaked or tracked)
            if contact.visible:
                assert (contact.q, contact.r, contact.facing) == (ship.q, ship.r, ship.facing)


@battles(250)
def test_every_battle_ends_and_the_invariants_hold(setup, chosen, seed):
    battle = new_battle(setup)
    state = battle.state
    before = {ship.id: (ship.status, ship.casualties, 0) for ship in state.ships}

    def watch(events):
        for ship in state.ships:
            check_ship(state, ship)
            status, casualties, lost = before[ship.id]
            now = before[ship.id] = (
                ship.status,
                ship.casualties,
                sum(c.lost for c in ship.characters),
            )
            assert status in ("expected", "fighting", ship.status) or ship.status == "exploded"
            assert now[1] >= casualties
            assert now[2] >= lost
        for event in events:
            assert event.rule in rule_titles()
            assert set(event.audience) <= {*state.views, REFEREE}
            assert event.kind in ("turn", "phase") or event.text.endswith((".", "!"))
        for decision in battle.awaiting():
            battle.check(decision, battle.default(decision))

    outcome, _ = play(battle, captains(battle, chosen, seed), KeyedDice(seed), watch)

    assert outcome.turns <= setup["settings"]["turn_limit"]
    assert battle.awaiting() == []
    assert not any(crippled(ship) for ship in state.fighting())
    assert not any(c.trapped_in for ship in state.ships for c in ship.characters)


@battles(40)
def test_the_records_orders_lead_again_to_its_events_and_snapshots(setup, chosen, seed):
    sides = [side["id"] for side in setup["scenario"]["sides"]]
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        table = club.start(store, setup, dict(zip(sides, chosen, strict=False)), seed)
        play_on(table)
        entries = store.entries(table.id)
        store.close()

    orders = {entry["decision"]: entry["parts"] for entry in entries if entry["type"] == "order"}
    steps = [number for number, entry in enumerate(entries) if entry["type"] == "step"]
    again, dice = new_battle(setup), KeyedDice(seed)
    while again.outcome() is None:
        for decision in again.awaiting():
            order = again.default(decision)
            order.fill({} if decision.routine else orders[decision.id])
            again.submit(decision, order)
        if told := [event.text for event in again.advance(dice)]:
            number = steps.pop(0)
            assert told == [event["text"] for event in entries[number]["events"]]
            if number % 7 == 0 or not steps:
                snapshot = record.snapshot_after(record.timeline(entries[: number + 1]))
                assert snapshot["battle"] == again.to_data()
    assert steps == []


@battles(40)
def test_a_battle_rebuilt_from_its_snapshot_at_every_decision_goes_the_same_way(
    setup, chosen, seed
):
    whole = new_battle(setup, ask_routine=False)
    play(whole, captains(whole, chosen, seed), KeyedDice(seed))

    battle = new_battle(setup, ask_routine=False)
    crew, dice = captains(battle, chosen, seed), KeyedDice(seed)
    while battle.outcome() is None:
        if not battle.awaiting():
            battle.advance(dice)
            continue
        saved = battle.to_data()
        battle = battle.copy()
        assert battle.to_data() == saved
        decision = battle.awaiting()[0]
        view = battle.knowledge(decision.side)
        battle.submit(decision, crew[decision.side].decide(view, decision))

    assert battle.to_data() == whole.to_data()


@battles(60)
def test_leaving_out_the_narration_and_routine_decisions_changes_nothing(setup, chosen, seed):
    ends = []
    for attended in (True, False):
        battle = new_battle(setup, narrated=attended, ask_routine=attended)
        _, orders = play(battle, captains(battle, chosen, seed), KeyedDice(seed))
        end = battle.to_data()
        end["knowledge"].pop(PUBLIC, None)  # there are onlookers only where there is narration
        ends.append((orders, end))
    assert ends[0] == ends[1]


class Audited(TypedDice):
    """Notes which faces each finished step really used, but for secret ones: none is typed."""

    def begin(self, turn, phase, step):
        super().begin(turn, phase, step)
        self.used = set()

    def roll(self, sides, ship, owner, purpose, index=0):
        if owner == SECRET:  # such as a mine, or a tie for advantage beside a cloaked enemy
            return self.real.face(super().next_key(ship, purpose, index), sides)
        return super().roll(sides, ship, owner, purpose, index)

    def next_key(self, ship, purpose, index):
        key = super().next_key(ship, purpose, index)
        self.used.add(key)
        return key


@pytest.mark.plain
@battles(25)
def test_typed_dice_undo_only_their_step_and_ask_for_no_needless_roll(setup, chosen, seed):
    real = KeyedDice(f"on the table {seed}")
    rolled = new_battle(setup, ask_routine=False)
    play(rolled, captains(rolled, chosen, seed), real)

    battle = new_battle(setup, ask_routine=False)
    owners = [*SKILLS, BOOKKEEPING, *(f"Officer {number}" for number in range(8))]
    dice = Audited(seed, {(ship.id, owner) for ship in battle.state.ships for owner in owners})
    dice.real = real
    crew = captains(battle, chosen, seed)
    while battle.outcome() is None:
        for decision in battle.awaiting():
            view = battle.knowledge(decision.side)
            battle.submit(decision, crew[decision.side].decide(view, decision))
        before = battle.to_data()
        try:
            battle.advance(dice)
        except RollsNeeded as needed:
            assert battle.to_data() == before
            for rolls in needed.by_owner.values():
                for roll in rolls:
                    dice.supply(roll, real.face(roll.key, roll.sides))
        else:
            assert dice.used == set(dice.faces)
            dice.faces.clear()

    assert battle.to_data() == rolled.to_data()
