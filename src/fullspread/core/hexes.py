"""Hex geometry in whole numbers.

Hexes are flat-topped, in axial coordinates (q, r). Facing 0 is north and facings run clockwise.
A bearing is one of 24 codes, clockwise from north: an even code is an exact multiple of 30
degrees, and an odd code is everything between its neighbours. So "exactly through a corner" and
"edges included" need no floating point.
"""

from typing import Final

from mypy_extensions import i64

Hex = tuple[int, int]

DQ: Final[tuple[int, ...]] = (0, 1, 1, 0, -1, -1)
DR: Final[tuple[int, ...]] = (-1, -1, 0, 1, 1, 0)
COMPASS: Final = ("N", "NE", "SE", "S", "SW", "NW")


def distance(dq: int, dr: int) -> int:
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def bearing(dq: int, dr: int, facing: int = 0) -> int:
    """The bearing of an offset, clockwise from `facing`. No offset counts as due north."""
    east = abs(dq)
    north = -(dr + dr + dq)
    along = abs(north)
    if east == 0:
        code = 0
    elif 3 * east <= along:
        code = 2 if 3 * east == along else 1
    elif east <= along:
        code = 4 if east == along else 3
    else:
        code = 6 if along == 0 else 5
    if north < 0:
        code = 12 - code
    if dq < 0:
        code = 24 - code
    return (code + 24 - 4 * (facing % 6)) % 24


def wedge(centre: int, degrees: int) -> int:
    """The bearings within a wedge, edges included, as a bit mask."""
    half = degrees // 30
    return sum(1 << ((centre + step) % 24) for step in range(-half, half + 1))


def rotate(dq: int, dr: int, turns: int) -> Hex:
    """An offset turned clockwise by whole hexsides."""
    turns %= 6
    if turns >= 3:
        dq, dr, turns = -dq, -dr, turns - 3
    if turns == 0:
        return dq, dr
    return (-dr, dq + dr) if turns == 1 else (-dq - dr, dq)


def from_grid(column: int, row: int) -> Hex:
    """Players and files count columns and rows from the top left; odd columns sit lower."""
    return column, row - column // 2


def to_grid(q: int, r: int) -> tuple[int, int]:
    return q, r + q // 2


def disc(q: int, r: int, radius: int) -> list[Hex]:
    span = range(-radius, radius + 1)
    return [(q + dq, r + dr) for dq in span for dr in span if distance(dq, dr) <= radius]


def line_blocked(start: Hex, end: Hex, solid: frozenset[Hex], centre: Hex, radius: int) -> bool:
    """Whether the line between two hex centres passes inside one disc, all of which is `solid`.

    Skirting an edge is clear, but the seam between two solid hexes is inside.
    """
    # In units of half a side across and half a hex down, every corner is a lattice point.
    from_q: i64 = start[0]
    from_r: i64 = start[1]
    line_x = 3 * (end[0] - from_q)
    line_y = 2 * (end[1] - from_r) + end[0] - from_q
    length = line_x * line_x + 3 * line_y * line_y
    wide, tall = max(line_x, -line_x), max(line_y, -line_y)
    reach = max(2 * tall, wide + tall)
    span: i64 = radius
    middle_q: i64 = centre[0] - from_q
    middle_r: i64 = centre[1] - from_r
    aside = line_x * (2 * middle_r + middle_q) - line_y * 3 * middle_q
    if max(aside, -aside) > (2 * span + 1) * reach:
        return False
    for dq in range(-span, span + 1):
        for dr in range(max(-span, -span - dq), min(span, span - dq) + 1):
            x = 3 * (middle_q + dq)
            y = 2 * (middle_r + dr) + middle_q + dq
            aside = line_x * y - line_y * x
            if max(aside, -aside) > reach or not 0 < line_x * x + 3 * line_y * y < length:
                continue
            if max(aside, -aside) < reach:
                return True
            for side in range(6):
                step_x, step_y = 3 * DQ[side], 2 * DR[side] + DQ[side]
                square = line_x * step_x + 3 * line_y * step_y == 0
                across = line_x * step_y - line_y * step_x == -2 * aside
                beside = int(centre[0] + dq + DQ[side]), int(centre[1] + dr + DR[side])
                if square and across and beside in solid:
                    return True
    return False
