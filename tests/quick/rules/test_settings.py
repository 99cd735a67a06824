"""Every ruling's number is a setting that takes effect."""

from dataclasses import fields

import pytest

from fullspread.quick.settings import Rules
from tests.quick.rules.kit import do, duel, hold

OPPOSED = {"opposed_attacks": True}


def case(usual, value, changed, read, figures=None, setup=None, **plan):
    """`read` gives `usual` after Blue's plan, and `changed` with the setting at `value`."""
    return usual, value, changed, read, figures or {}, setup or {}, plan


def needed(console):
    return lambda table: table.throws(console)[0].needed


def bonus(console):
    return lambda table: table.bonus(console)


def damage(table):
    return table.lost("red")


def hull(table):
    return table.blue.hull


def fore(table):
    return table.blue.shields["fore"]


def airless(rounds):
    return {"emergency": True, "rounds_without_life_support": rounds}


NO_AIR = {"life_support": 0}
ATTACK = bonus("tactical")
TORPEDOES = do("torpedoes", 9)
REPAIR = do("repair", 7, "hull")
SHIFT = do("shift", 7, "fore")
LOW = {"fore_shield": 50}

CASES = {
    "courage": [case(3, 5, 5, lambda table: table.blue.officers["helm"].courage)],
    "first_strain": [case(7, 20, 10, needed("engineering"), {"damage_taken_in_all": 20})],
    "second_strain": [case(10, 60, 13, needed("engineering"), {"damage_taken_in_all": 60})],
    "airless_rounds": [case(0, 2, -1, ATTACK, airless(1), power=NO_AIR)],
    "airless_penalty": [case(-1, 4, -4, ATTACK, airless(2), power=NO_AIR)],
    "position_difficulty": [case(7, 9, 9, needed("helm"), helm=do("position", 3, "our aft"))],
    "location_difficulty": [case(10, 8, 8, needed("sensors"), sensors=do("locate", 3, "shields"))],
    "damaged_penalty": [case(-2, 5, -5, ATTACK, {"weapons_damaged": True})],
    "unopposed_difficulty": [
        case(20, 9, 10, damage, setup=OPPOSED, tactical=9),
        case(2, 9, 1, ATTACK, setup=OPPOSED, sensors=10, red={"power": {"sensors": 0}}),
        case(20, 9, 20, damage, tactical=9),
        case(2, 9, 2, ATTACK, sensors=10),
    ],
    "opposed_step": [case(2, 2, 3, ATTACK, setup=OPPOSED, sensors=8)],
    "opposed_most": [case(3, 4, 4, ATTACK, setup=OPPOSED, sensors=14)],
    "salvos": [case(1, 5, 4, lambda table: table.blue.salvos, tactical=TORPEDOES)],
    "torpedo_penalty": [case(30, 0, 40, damage, tactical=TORPEDOES)],
    "torpedo_damage": [case(30, 35, 45, damage, tactical=TORPEDOES)],
    "covering_penalty": [case(-2, 5, -5, ATTACK, {"under_covering_fire": True})],
    "heavy_margin": [case(33, 3, 50, damage, setup={"fast_damage": True}, tactical=10)],
    "coordinate_difficulty": [case(1, 8, 0, ATTACK, command=7)],
    "coordinate_bonus": [case(1, 3, 3, ATTACK, command=7)],
    "repair_hull": [case(15, 25, 30, hull, {"hull": 5}, engineering=REPAIR)],
    "shield_difficulty": [
        case(70, 8, 50, fore, LOW, engineering=SHIFT),
        case(80, 8, 50, fore, LOW, power={"shields": 2}, engineering=do("reinforce", 7, "fore")),
    ],
    "most_shifted": [case(70, 35, 85, fore, LOW, engineering=SHIFT)],
    "collapse_under": [
        case(40, 41, 0, fore, LOW, red={"tactical": 7}),
        case(0, 0, 1, fore, {"fore_shield": 11}, red={"tactical": 7}),
    ],
    "shaken_penalty": [
        case(-1, 3, -3, ATTACK, {"tactical_shaken": True}),
        case(20, 3, 10, damage, {"command_shaken": True}, command=hold(), tactical=do(reroll=13)),
    ],
    "round_limit": [case(None, 1, 1, lambda table: table.outcome and table.outcome.turns)],
    "specialist_difficulty": [
        case(7, 9, 9, needed(console))
        for console in ("communications", "medical", "security", "transporters")
    ],
    "specialist_bonus": [
        case(1, 3, 3, ATTACK, medical=do("steady", 7, "tactical")),
        case(1, 3, 3, bonus("engineering"), security=7),
    ],
    "teams_factor": [case(25, 3, 35, hull, {"hull": 5}, transporters=7, engineering=REPAIR)],
}


def test_every_numeric_setting_has_a_case():
    assert set(CASES) == {field.name for field in fields(Rules) if "allowed" in field.metadata}


@pytest.mark.parametrize(
    ("name", "given"),
    [pytest.param(name, given, id=name) for name, cases in CASES.items() for given in cases],
)
def test_a_setting_takes_effect(name, given):
    usual, value, changed, read, figures, setup, plan = given
    found = []
    for change in ({}, {name: value}):
        table = duel(**setup, **change).seat(
            "communications", "medical", "security", "transporters"
        )
        found.append(read(table.set("blue", **figures).play(**plan)))
    assert found == [usual, changed]
