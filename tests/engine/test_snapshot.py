import pytest

from fullspread.captains.roster import hire
from fullspread.core.dice import KeyedDice
from fullspread.core.play import play
from fullspread.library.setups import new_battle, prepare


def everything(thing):
    """Every attribute within reach, so that one left out of the snapshot shows."""
    if isinstance(thing, list | tuple):
        return [everything(item) for item in thing]
    if isinstance(thing, dict):
        return {key: everything(item) for key, item in thing.items()}
    if hasattr(thing, "__dict__") and not hasattr(thing, "__dataclass_fields__"):
        return {key: everything(item) for key, item in vars(thing).items() if key != "events"}
    return thing if isinstance(thing, int | str | None) else type(thing)


@pytest.mark.plain
def test_a_snapshot_holds_every_attribute_that_play_changes():
    battle = new_battle(prepare(["tests/fixtures/melee.toml"], None, {"turn_limit": 3}))

    def compare(events):
        if events:
            assert everything(battle.copy().state) == everything(battle.state)

    crew = {"blue": hire("random", "1"), "red": hire("officer", "1"), "gold": hire("cadet", "1")}
    play(battle, crew, KeyedDice("2"), compare)
    assert any(ship.casualties for ship in battle.state.ships)
