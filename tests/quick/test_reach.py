"""What the quick rules allow can be chosen on a phone, and a card says what it costs."""

import re

import pytest

from fullspread.quick.actions.catalogue import AT_CONSOLE
from fullspread.quick.names import CONSOLES
from tests.quick.test_screens import buttons, set_dial
from tests.web.kit import start


@pytest.fixture
def gm(client):
    """A fight in which no action lacks its occasion."""
    gm = start(client, fight={"enemies": 2}, mode="table")
    for ship, dial, value in [
        ("enemy-1", "Ship/fore shield", 0),
        ("enemy-2", "Ship/aft shield", 0),
        ("ship", "Ship/fore shield", 50),
        ("ship", "Ship/aft shield", 50),
        ("ship", "Ship/hull", 30),
        ("ship", "Systems/sensors damaged", 1),
        ("ship", "Helm/helm shaken", 1),
        ("ship", "Tactical/tactical shaken", 1),
    ]:
        set_dial(gm, ship, dial, value)
    return gm


def picks_within_two_taps(seat, console):
    """As (action, target, option), where the first tap does not end the choosing."""

    def picks():
        return [it["parts"][console] for it in buttons(seat) if console in it["parts"]]

    found = picks()
    for first in buttons(seat):
        if first["then"] == "save" and first["parts"][console].get("target"):
            assert seat.say(**first) == ""
            found += picks()
    return {(pick.get("action"), pick.get("target"), pick.get("option")) for pick in found}


def test_every_action_can_be_picked_with_every_target_and_option(client, gm):
    seats = {console: gm.join(console, "crew", ship=[console]) for console in CONSOLES}
    gm.send("hold", on=False)
    view = client.house.rooms[gm.game].table.battle.knowledge("crew")
    ship = view.ships["ship"]
    for console, seat in seats.items():
        allowed = {
            (action.name, target, option)
            for action in AT_CONSOLE[console]
            for target in ([it.id for it in action.targets(view, ship)] if action.aimed else [""])
            for option in (action.options(ship) if action.name != "reroll" else []) or [None]
        }
        offered = picks_within_two_taps(seat.connect(), console)
        for name, target, option in allowed:
            assert any(
                name == it[0] and target in ("", it[1]) and option in (None, it[2])
                for it in offered
            ), (name, target, option)


def test_reinforcing_warns_of_the_system_that_it_would_leave_without_power(gm):
    def warning():
        seat.look()
        card = re.search('id="engineering-reinforce".*?</button>', seat.orders, re.S)[0]
        return re.findall(r"It leaves (.+) without power", card)

    seat = gm.join("Di", "crew", ship=["engineering"]).connect()
    gm.send("hold", on=False)
    assert warning() == []
    set_dial(gm, "ship", "Ship/hull", 40)  # so that Life Support is not to be had
    set_dial(gm, "ship", "Systems/power tied up", 1)
    power = dict.fromkeys(("manoeuvring", "weapons", "shields", "sensors", "life support"), 1)
    seat.order("save", engineering={"action": "extra-power", "power": power | {"reserve": 0}})
    assert warning() == ["Sensors"]


def test_a_lone_player_is_told_the_briefing_and_how_to_play_in_the_first_round_only(client):
    seat = start(client, scenario="mercy-run").connect()
    assert "How to play" in seat.orders
    assert 'class="briefing" open' in seat.orders
    while seat.state()["knowledge"]["round"] == 1:
        assert seat.carry_on()
    seat.look()
    assert "Engage" in seat.orders
    assert "How to play" not in seat.orders
