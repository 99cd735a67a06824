"""Random battles: any ships, settings, terrain, characters and captains."""

from functools import cache

from hypothesis import strategies as st

from fullspread.captains.roster import LEVELS, hire
from fullspread.library.files import bundled_ids
from fullspread.library.scenarios import ScenarioForm
from fullspread.library.settings import SETTINGS
from fullspread.library.setups import set_up
from fullspread.tactical.crew import POSTS, SKILLS

SIZE = 18
ratings = st.integers(5, 95)


@cache
def _changes():
    options = {
        name: st.sampled_from(setting.metadata.get("allowed", [True, False]))
        for name, setting in SETTINGS["tactical"].fields.items()
    }
    del options["turn_limit"]
    return st.fixed_dictionaries({"turn_limit": st.integers(1, 8)}, optional=options)


@st.composite
def _characters(draw):
    return [
        {
            "name": f"Officer {number}",
            "station": station,
            "skill": draw(ratings),
            "dex": draw(ratings),
            "luc": draw(ratings),
            "end": draw(st.integers(1, 60)),
            "post": draw(st.sampled_from(["bridge"] * 12 + list(POSTS))),
        }
        for number, station in enumerate(draw(st.sets(st.sampled_from(list(SKILLS))).map(sorted)))
    ]


@st.composite
def setups(draw):
    hexes = [[column, row] for column in range(SIZE) for row in range(SIZE)]
    draw(st.randoms(use_true_random=True)).shuffle(hexes)
    places = lambda most: [hexes.pop() for _ in range(draw(st.integers(0, most)))]  # noqa: E731
    sides = []
    for side in ["blue", "red", "gold"][: draw(st.integers(2, 3))]:
        ships = [
            {
                "id": f"{side}-{number}",
                "name": f"{side} {number}",
                "class": draw(st.sampled_from(bundled_ids("ships"))),
                "at": hexes.pop(),
                "facing": draw(st.sampled_from(["N", "NE", "SE", "S", "SW", "NW"])),
                "crew_efficiency": draw(ratings),
                "warp_speed": draw(st.integers(0, 10)),
                "late_refit": draw(st.booleans()),
                "characters": draw(_characters()),
            }
            for number in range(draw(st.integers(1, 3)))
        ]
        for ship in ships[1:]:
            ship["arrives"] = draw(st.sampled_from([1, 1, 2, 3]))
        turn, at = draw(st.integers(2, 6)), hexes.pop()
        offered = [
            {"kind": "survive", "turn": turn},
            {"kind": "escape", "turn": turn},
            {"kind": "reach", "at": at},
            {"kind": "scan", "at": at, "within": 3, "count": turn},
            {"kind": "protect", "ships": [ships[0]["id"]]},
            {"kind": "disable", "count": 1, "bonus": True},
            {"kind": "points"},
        ]
        goals = draw(st.sampled_from([[]] * 12 + [[goal] for goal in offered] + [offered[3:]]))
        terms = {
            "mines": places(12),
            "goals": goals,
            "exits": draw(st.sampled_from([[], ["N", "E"]])),
        }
        sides.append({"id": side, "name": side, "ships": ships, **terms})
    moons = [{"name": "Moon", "at": at} for at in places(5)]
    area = {"width": SIZE, "height": SIZE, "moons": moons, "asteroids": places(25)}
    form = ScenarioForm.model_validate({"title": "Any", "map": area, "sides": sides})
    return set_up(form, draw(st.sampled_from(["house", "house", "base"])), draw(_changes()))


levels = st.lists(st.sampled_from(LEVELS[:3]), min_size=3, max_size=3)
seeds = st.integers(0, 10**6).map(str)


def captains(battle, chosen, seed):
    return {side: hire(chosen[i], seed + side) for i, side in enumerate(battle.sides())}
