"""T1 and T10: the engine's whole-number geometry, against trigonometry."""

import math
from itertools import pairwise, product

import pytest

from fullspread.core import hexes
from fullspread.tactical.arcs import arc_mask, shields_facing
from fullspread.tactical.scenario import Body, Map
from fullspread.tactical.settings import Rules

TINY = 1e-7
STEPS = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]


def walk(limit):
    """Each hex's distance from the origin, by counting steps."""
    found = {(0, 0): 0}
    for gap in range(1, limit + 1):
        for (q, r), (dq, dr) in product(list(found), STEPS):
            found.setdefault((q + dq, r + dr), gap)
    return found


DISTANCES = walk(12)
OTHERS = [at for at in DISTANCES if at != (0, 0)]


def centre(at):
    """East and north, for flat-topped hexes with sides of 1."""
    return 1.5 * at[0], -math.sqrt(3) * (at[1] + at[0] / 2)


def degrees(at, facing):
    return math.degrees(math.atan2(*centre(at))) - 60 * facing


def apart(one, other):
    return abs((one - other + 180) % 360 - 180)


def test_distance_is_the_fewest_steps():
    assert {at: hexes.distance(*at) for at in DISTANCES} == DISTANCES


def test_a_disc_is_every_hex_within_its_radius():
    assert set(hexes.disc(0, 0, 3)) == {at for at, gap in DISTANCES.items() if gap <= 3}


@pytest.mark.parametrize("facing", range(6))
def test_bearings_match_trigonometry(facing):
    for at in OTHERS:
        angle = degrees(at, facing)
        exact = apart(angle, 30 * round(angle / 30)) < TINY
        code = 2 * round(angle / 30) if exact else 2 * math.floor(angle / 30) + 1
        assert hexes.bearing(*at, facing) == code % 24, at


def test_rotating_an_offset_turns_it_sixty_degrees_clockwise():
    for at, turns in product(OTHERS, range(6)):
        assert apart(degrees(hexes.rotate(*at, turns), turns), degrees(at, 0)) < TINY


@pytest.mark.parametrize("facing", range(6))
def test_the_shield_struck_is_the_hexside_crossed(facing):
    middles = [-60, 0, 60, 120, 180, 240]
    for at in OTHERS:
        crossed = [i for i in range(6) if apart(degrees(at, facing), middles[i]) < 30 + TINY]
        crossed.sort(key=lambda i: apart(middles[i], 0))
        assert shields_facing(hexes.bearing(*at, facing)) == (crossed[0], crossed[-1]), at


@pytest.mark.parametrize(
    ("arc", "middle", "reach", "rules"),
    [
        ("f", 0, 30 + TINY, {}),
        ("a", 180, 30 + TINY, {}),
        ("p", -90, 90 - TINY, {}),
        ("s", 90, 90 - TINY, {}),
        ("arc1", -120, 60 + TINY, {}),
        ("arc2", 0, 60 + TINY, {}),
        ("arc3", 120, 60 + TINY, {}),
        ("f", 0, 60 + TINY, {"bow_arc": 120}),
        ("a", 180, 90 + TINY, {"bow_arc": 180}),
        ("arc1", -120, 120 + TINY, {"station_arc": 240}),
    ],
)
def test_arcs_match_trigonometry(arc, middle, reach, rules):
    mask = arc_mask((arc,), Rules(**rules))
    for at, facing in product(OTHERS, range(6)):
        bears = bool(mask >> hexes.bearing(*at, facing) & 1)
        assert bears == (apart(degrees(at, facing), middle) < reach), (at, facing)


def cuts(start, end, solid, shift):
    """Whether the line, moved `shift` to one side, has a stretch inside a solid hex."""
    (x0, y0), (x1, y1) = centre(start), centre(end)
    length = math.hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    x0, y0 = x0 - dy * shift, y0 + dx * shift
    stretches = []
    for x, y in map(centre, solid):
        low, high = 0, length
        for side in range(6):
            nx, ny = math.sin(side * math.pi / 3), math.cos(side * math.pi / 3)
            room = math.sqrt(3) / 2 - (x0 - x) * nx - (y0 - y) * ny
            speed = dx * nx + dy * ny
            if abs(speed) < TINY:
                high = high if room > 0 else -1
            elif speed > 0:
                high = min(high, room / speed)
            else:
                low = max(low, room / speed)
        if high - low > 1e-3:
            stretches.append((low, high))
    return stretches


def blocked(start, end, solid):
    """Inside means solid on both sides of the line at once."""
    left, right = cuts(start, end, solid, 1e-5), cuts(start, end, solid, -1e-5)
    return any(min(a[1], b[1]) - max(a[0], b[0]) > 1e-3 for a, b in product(left, right))


@pytest.mark.parametrize(
    "discs",
    [{(0, 0): 0}, {(0, 0): 0, (1, 0): 0}, {(0, 0): 0, (1, 1): 0}, {(0, 0): 1}, {(1, -1): 2}],
    ids=["moon", "touching moons", "moons a hex apart", "planet", "giant"],
)
def test_line_blocking_matches_clipping_the_line_to_each_hex(discs):
    solid = [at for centre, radius in discs.items() for at in hexes.disc(*centre, radius)]
    bodies = tuple(Body("", centre, radius) for centre, radius in discs.items())
    area = Map(9, 9, bodies, frozenset(solid), frozenset())
    ends = [at for at, gap in DISTANCES.items() if gap <= 5 and at not in solid]
    starts = [at for at in ends if DISTANCES[at] <= 3]
    answers = set()
    for start, end in product(starts, ends):
        if start != end:
            expected = blocked(start, end, solid)
            assert area.blocks(*start, *end) == expected, (start, end)
            answers.add(expected)
    assert answers == {True, False}


def test_odd_columns_of_the_printed_grid_sit_half_a_hex_lower():
    row = [hexes.from_grid(column, 4) for column in range(4)]
    drops = [centre(a)[1] - centre(b)[1] for a, b in pairwise(row)]
    assert drops == pytest.approx([math.sqrt(3) / 2, -math.sqrt(3) / 2, math.sqrt(3) / 2])
    assert [hexes.to_grid(*at) for at in row] == [(column, 4) for column in range(4)]
