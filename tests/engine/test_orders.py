import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullspread.captains.roster import hire
from fullspread.core.dice import KeyedDice
from fullspread.core.orders import IllegalOrder, MalformedOrder, OrderError
from fullspread.core.play import play
from fullspread.library.setups import new_battle, prepare
from fullspread.tactical.orders import Move


@pytest.fixture
def battle():
    battle = new_battle(prepare(["constitution-ii", "d-7m"]))
    battle.advance(KeyedDice("1"))
    return battle


def allocate(battle, **parts):
    decision = battle.awaiting()[0]
    order = battle.default(decision)
    order.fill(parts)
    battle.submit(decision, order)


def test_an_order_is_assembled_from_the_stations_parts(battle):
    allocate(battle, helm={"movement": 12}, navigation={"shields": [0, 8, 0, 0, 0, 0]})
    allocate(battle)
    battle.advance(KeyedDice("1"))
    ship = battle.knowledge("blue").ships["blue"]
    assert (ship.movement, ship.shields) == (3, [0, 16, 0, 0, 0, 0])


def test_a_station_cannot_set_anothers_part(battle):
    with pytest.raises(MalformedOrder, match="The tactical station does not set 'movement'"):
        allocate(battle, tactical={"movement": 4})


def test_a_station_cannot_spend_past_the_share_that_engineering_gave_it(battle):
    with pytest.raises(IllegalOrder, match="Helm spends 12 power, and its share is 8"):
        allocate(battle, engineering={"shares": {"helm": 8}}, helm={"movement": 12})


def test_a_value_of_the_wrong_shape_is_named(battle):
    with pytest.raises(
        MalformedOrder, match="'shields' should be a list, each item a whole number"
    ):
        allocate(battle, navigation={"shields": [1.5]})


def test_an_order_of_the_wrong_kind_is_refused(battle):
    with pytest.raises(MalformedOrder, match="A power order is awaited"):
        battle.submit(battle.awaiting()[0], Move())


def test_a_decision_is_answered_once(battle):
    decision = battle.awaiting()[0]
    order = battle.default(decision)
    battle.submit(decision, order)
    with pytest.raises(IllegalOrder, match="no longer awaited"):
        battle.submit(decision, order)


def moments():
    """One waiting battle for each kind of decision."""
    found = {}
    setup = prepare(["tests/fixtures/melee.toml"])
    for seed in "12":
        battle = new_battle(setup)

        def keep(_, battle=battle):
            for decision in battle.awaiting()[:1]:
                if decision.kind not in found or (found[decision.kind][1] and not decision.routine):
                    found[decision.kind] = battle.copy(), decision.routine

        play(battle, {s: hire("cadet", seed) for s in battle.sides()}, KeyedDice(seed), keep)
    return {kind: battle for kind, (battle, _) in found.items()}


MOMENTS = moments()
words = st.sampled_from(
    ["", "talon", "lead", "shade", "ahead", "astern", "shield", "weapon", "helm"]
)
scalars = st.one_of(st.integers(-2, 9), st.integers(), st.booleans(), words, st.none())
shots = st.fixed_dictionaries(dict.fromkeys(["weapon", "target", "charge"], scalars))
values = st.one_of(
    scalars,
    st.lists(scalars, max_size=7),
    st.lists(st.integers(-1, 9), min_size=6, max_size=6),
    st.lists(shots, max_size=3),
    st.dictionaries(words, scalars, max_size=2),
)


@pytest.mark.parametrize("kind", sorted(MOMENTS))
@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(data=st.data())
def test_any_order_is_played_or_is_refused_and_changes_nothing(kind, data):
    battle = MOMENTS[kind].copy()
    before = battle.to_data()
    decision, *others = battle.awaiting()
    order = battle.default(decision)
    fields = [(station, field) for station, part in order.layout().items() for field in part]
    try:
        for station, field in data.draw(st.lists(st.sampled_from(fields), max_size=2)):
            order.fill({station: {field: data.draw(values)}})
        battle.submit(decision, order)
    except OrderError as refusal:
        assert str(refusal).endswith(".")
        assert battle.to_data() == before
    else:
        for other in others:
            battle.submit(other, battle.default(other))
        battle.advance(KeyedDice("1"))
        assert battle.to_data() != before
