"""What a battle leaves of a ship is what its next battle begins with."""

import pytest

from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.library.campaigns import enlist, ships_of, survivor
from fullspread.library.drafts import check_crew
from fullspread.library.files import BadInput
from fullspread.library.folders import CREWS
from fullspread.library.setups import new_battle, prepare

pytestmark = pytest.mark.usefixtures("home")


def fought(setup, seed):
    battle = new_battle(setup, narrated=False, ask_routine=False)
    captains = {side: hire("officer", f"{side}{seed}", setup["game"]) for side in battle.sides()}
    play(battle, captains, StreamDice(str(seed)))
    return battle


def carried(setup, battle, id):
    """The ship as it ended, and as it begins the same battle again."""
    crew = survivor(setup, battle, id)
    check_crew(crew, "It", {})
    again = new_battle(enlist(setup, {id: CREWS.save(crew, "survivor")}))
    return crew, battle.to_data()["ships"][id], again.to_data()["ships"][id]


def test_every_kind_of_harm_on_the_map_is_carried_and_wrecks_are_not():
    setup, seen = prepare(["bridge-crew"]), set()
    for battle in (fought(setup, seed) for seed in range(25)):
        for fate in battle.summary():
            if fate["status"] in ("exploded", "disabled"):
                why = "exploded" if fate["status"] == "exploded" else "It: .*damage"
                with pytest.raises(BadInput, match=why):
                    carried(setup, battle, fate["id"])
                seen.add(fate["status"])
                continue
            crew, left, begun = carried(setup, battle, fate["id"])
            for figure in ("superstructure", "engines", "casualties", "breached"):
                assert begun[figure] == left[figure]
            assert {id: (it["marks"], it["out"]) for id, it in begun["systems"].items()} == {
                id: (min(it["marks"], 2 if "weapon-" in id else 5), it["out"])
                for id, it in left["systems"].items()
            }
            living = [
                who["end"] for who in left["characters"] if who["end"] > 0 and not who["lost"]
            ]
            assert [who["end"] for who in begun["characters"]] == living
            assert len(crew.get("fallen", [])) == len(left["characters"]) - len(living)
            seen |= {*crew, *crew.get("damage", {}), *(k for c in crew["characters"] for k in c)}
    harms = {"superstructure", "engines", "casualties", "marks", "out", "breached", "wounds"}
    assert seen >= harms | {"fallen", "exploded", "disabled"}


def test_every_kind_of_harm_in_the_quick_game_is_carried():
    officers = [
        {"name": station, "station": station, "dice": 3, "skill": 3}
        for station in ("command", "helm", "tactical", "engineering", "sensors")
    ]
    setup, seen = prepare(["quick-skirmish"]), set()
    id = next(iter(ships_of(setup)))
    setup = enlist(setup, {id: CREWS.save({"name": "Wren", "characters": officers}, "Wren")})
    for battle in (fought(setup, seed) for seed in range(40)):
        if battle.to_data()["ships"][id]["hull"] <= 0:
            with pytest.raises(BadInput, match="hull must be less"):
                carried(setup, battle, id)
            seen.add("disabled")
            continue
        crew, left, begun = carried(setup, battle, id)
        for figure in ("shields", "hull", "salvos", "damaged"):
            assert begun[figure] == left[figure]
        for station in (who["station"] for who in officers):
            assert begun["officers"][station]["shaken"] == left["officers"][station]["shaken"]
        seen |= {*crew.get("damage", {}), *(key for who in crew["characters"] for key in who)}
    assert seen >= {"fore", "hull", "salvos", "systems", "shaken", "disabled"}


def crew_file(**fields):
    pilot = {"name": "Ito", "station": "helm", "skill": 60, "dex": 50, "luc": 50, "end": 50}
    return CREWS.save({"name": "Wren", "class": "baker-ii", "characters": [pilot]} | fields, "Wren")


def test_a_crew_takes_a_ships_place_and_keeps_its_record_and_its_fallen():
    fallen = [{"name": "Rao", "dex": 1, "luc": 1, "end": 9}]
    file = crew_file(fallen=fallen, battles=[{"title": "Long ago"}], crew_efficiency=70)
    setup = enlist(prepare(["bridge-crew"], changes={"turn_limit": 1}), {"halcyon": file})
    ship = ships_of(setup)["halcyon"]
    assert (ship["name"], ship["class"], ship["crew_efficiency"]) == ("Wren", "baker-ii", 70)
    assert (ship["at"], [who["name"] for who in ship["characters"]]) == ([30, 40], ["Ito"])
    crew = survivor(setup, fought(setup, 1), "halcyon")
    assert crew["fallen"] == fallen
    assert crew["battles"] == [
        {"title": "Long ago"},
        {"title": "Bridge crew", "result": "Drew in 1 turn."},
    ]


def test_nobody_begins_in_a_breached_section_but_the_crew_keeps_their_post():
    file = crew_file(damage={"breached": ["bridge"]})
    setup = enlist(prepare(["d-7m", "d-7a"], changes={"turn_limit": 1}), {"blue": file})
    assert ships_of(setup)["blue"]["characters"][0]["post"] == "emergency-bridge"
    assert "post" not in survivor(setup, fought(setup, 1), "blue")["characters"][0]


def test_where_nobody_dies_those_out_of_action_come_through_barely():
    changes = {"turn_limit": 1, "nobody_dies": True}
    setup = enlist(prepare(["d-7m", "d-7a"], changes=changes), {"blue": crew_file()})
    battle = fought(setup, 1)
    snapshot = battle.to_data()
    snapshot["ships"]["blue"]["characters"][0]["lost"] = True
    battle.restore(snapshot)
    crew = survivor(setup, battle, "blue")
    assert "fallen" not in crew
    assert crew["characters"][0]["wounds"] == 49


@pytest.mark.parametrize(
    ("battle", "id", "fields", "why"),
    [
        ("bridge-crew", "nobody", {}, "no ship 'nobody'"),
        ("bridge-crew", "halcyon", {"name": "Iron Oath"}, "Two ships would be named Iron Oath"),
        ("bridge-crew", "halcyon", {"class": "gone"}, r"wren-1\.toml: There is no ship 'gone'"),
        ("bridge-crew", "halcyon", {"damage": {"casualties": 70}}, "casualties: must be under 70"),
        ("quick-skirmish", "", {}, "a crew for the tactical game"),
    ],
)
def test_a_crew_that_cannot_take_the_place_is_refused(battle, id, fields, why):
    setup = prepare([battle])
    with pytest.raises(BadInput, match=why):
        enlist(setup, {id or next(iter(ships_of(setup))): crew_file(**fields)})
