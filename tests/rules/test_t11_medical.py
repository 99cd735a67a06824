"""T11: what Medical may do in place of halving casualties."""

from tests.rules.kit import BRIDGE, CREWED_HULL, person, power, refused, under_fire

PEOPLE = (person("Doc", "medical", post="sickbay"), person("Pat", dex=0))


def sickbay(medical=1, end=60):
    table = under_fire({"people": PEOPLE, "casualty_percent": 4})
    table.red.characters[1].end = end
    table.skills(medical={"red": medical})
    return table


def test_treatment_restores_2d10_end_but_no_more_than_was_lost():
    for end, after in [(4, 16), (55, 60)]:
        table = sickbay(end=end)
        table.allocate(red=power(treat="Pat"), treatment=[5, 7])
        assert table.red.characters[1].end == after


def test_the_unhurt_and_the_mortally_wounded_cannot_be_treated():
    for end in (60, 0):
        with refused("wounded, and not mortally"):
            sickbay(end=end).allocate(red=power(treat="Pat"))


def test_standing_by_halves_injuries_in_that_section_only():
    for post, end in [("bridge", 53), ("engineering", 47)]:
        table = sickbay()
        table.allocate(red=power(stand_by=post))
        table.hit(1, location=BRIDGE, dex=50, injury=[6, 7])
        assert table.red.characters[1].end == end


def test_either_choice_gives_up_the_halving_of_casualties():
    for choice, lost in [({}, 8), ({"stand_by": "bridge"}, 16)]:
        table = sickbay()
        table.allocate(red=power(**choice))
        table.hit(4, location=CREWED_HULL)
        assert table.red.casualties == lost


def test_it_takes_a_successful_roll_and_is_one_choice():
    with refused("not earned"):
        sickbay(medical=100).allocate(red=power(stand_by="bridge"))
    with refused("not both"):
        sickbay(end=30).allocate(red=power(stand_by="bridge", treat="Pat"))
