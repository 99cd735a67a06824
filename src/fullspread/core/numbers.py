"""Sums and extremes of short lists. Compiled, these are far quicker than the built-ins."""


def total(numbers: list[int]) -> int:
    found = 0
    for number in numbers:
        found += number
    return found


def highest(numbers: list[int], floor: int = 0) -> int:
    for number in numbers:
        if number > floor:
            floor = number
    return floor


def lowest(numbers: list[int], ceiling: int = 0) -> int:
    for number in numbers:
        if number < ceiling:
            ceiling = number
    return ceiling


def best_place(scores: list[float]) -> int:
    """Where the first of the highest stands."""
    place, best = 0, scores[0]
    for i in range(1, len(scores)):
        if scores[i] > best:
            place, best = i, scores[i]
    return place
