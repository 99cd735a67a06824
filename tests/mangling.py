"""Spoils plain data, one value at a time."""

import copy

ODD = [None, True, -1, 0, 1, 3, 999, 10**30, -(10**30), 1.5, "", "x", "\0.toml", [], [0], {}]


def places(data, path=()):
    keys = range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ()
    for key in keys:
        yield (*path, key)
        yield from places(data[key], (*path, key))


def with_value(data, path, value):
    """A copy. The value `...` takes away what stands there."""
    holder = data = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    if value is ...:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data


def spoilt(data, chance):
    return with_value(data, chance.choice(list(places(data))), chance.choice([..., *ODD]))
