"""The enemies that could take one side's place in a battle."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import count, product

from fullspread.core.events import Data
from fullspread.core.goals import DESTROY, DISABLE, POINTS, REACH, SCAN
from fullspread.core.hexes import distance, from_grid
from fullspread.core.words import counted
from fullspread.library import scenarios
from fullspread.library.duels import warships
from fullspread.library.forms import fill
from fullspread.library.quick import scenarios as quick
from fullspread.library.variants import reclass
from fullspread.quick.odds import average

_EFFICIENCIES = range(10, 91, 10)
_CREWS = sorted(product((2, 3, 4, 5), range(-2, 13)), key=lambda crew: average(crew[0]) + crew[1])
_SHIELDS = (40, 70, 100)


@dataclass(frozen=True)
class Enemy:
    """`ratings` are the fields that each of its ships is given. `familiar` is the same faction."""

    words: str
    count: int
    ratings: tuple[tuple[str, int | str], ...]
    familiar: bool = True


Line = list[Enemy]  # the same ships, from the worst crew to the best


class Opposition:
    """The side keeps its ships' names, places and characters. Any more ships form up beside it."""

    def __init__(self, setup: Data, side: str) -> None:
        self.setup = setup
        sides = setup["scenario"]["sides"]
        self.place = [its["id"] for its in sides].index(side)
        self.ships: list[Data] = sides[self.place]["ships"]
        self.everyone: list[Data] = [ship for its in sides for ship in its["ships"]]
        self.on_map = setup["game"] == "tactical"

    def lines(self) -> list[Line]:
        """The present ships come first. On the map, the rest are in order of strength on paper."""
        usual = max(2, *[len(side["ships"]) for side in self.setup["scenario"]["sides"]])
        most = scenarios.MAX_SHIPS if self.on_map else quick.MAX_SHIPS
        room = most - len(self.everyone) + len(self.ships)
        counts = sorted({min(room, usual * halves // 2) for halves in (1, 2, 3)})
        return self._squadrons(counts) if self.on_map else self._quick_squadrons(counts)

    def _squadrons(self, counts: list[int]) -> list[Line]:
        def line(words: str, ships: int, fields: Data, familiar: bool = True) -> Line:
            return [
                Enemy(
                    f"{words}, crew efficiency {rating}",
                    ships,
                    (*fields.items(), ("crew_efficiency", rating)),
                    familiar,
                )
                for rating in _EFFICIENCIES
            ]

        present, sheets = [ship["class"] for ship in self.ships], warships()
        factions = {self.setup["classes"][id]["faction"] for id in present}
        # Combat efficiency is defence times firepower, and a second ship doubles both.
        squadrons = sorted(
            product(sheets, counts),
            key=lambda its: (sheets[its[0]].combat_efficiency or 0) * its[1] ** 2,
        )
        return [line(self._present(), len(present), {})] + [
            line(
                f"{ships} \N{MULTIPLICATION SIGN} {sheets[id].name} ({sheets[id].faction})",
                ships,
                {"class": id},
                sheets[id].faction in factions,
            )
            for id, ships in squadrons
            if [id] * ships != present
        ]

    def _quick_squadrons(self, counts: list[int]) -> list[Line]:
        def line(words: str, ships: int, fields: Data) -> Line:
            return [
                Enemy(
                    f"{words}, {dice} dice {skill:+}",
                    ships,
                    (*fields.items(), ("dice", dice), ("skill", skill)),
                )
                for dice, skill in _CREWS
            ]

        present = [(ship["fore"], ship["aft"]) for ship in self.ships]
        return [line(self._present(), len(present), {})] + [
            line(f"{counted(ships, 'ship')}, shields {s}", ships, {"fore": s, "aft": s})
            for ships, s in product(counts, _SHIELDS)
            if [(s, s)] * ships != present
        ]

    def _present(self) -> str:
        return "The present ship" if len(self.ships) == 1 else "The present ships"

    @cached_property
    def _newcomers(self) -> list[Data]:
        """As many as any line could need."""
        leader, needed = self.ships[0], 2 * len(self.everyone)
        ids, names = ({ship[field] for ship in self.everyone} for field in ("id", "name"))
        fresh = ({"id": f"{leader['id'][:50]}-{n}", "number": n} for n in count(2))
        found: list[Data] = []
        places = self._places() if self.on_map else []
        while len(found) < needed:
            ship = next(fresh)
            if ship["id"] not in ids and not any(n.endswith(f" {ship['number']}") for n in names):
                found.append(ship | ({"at": places[len(found) % len(places)]} if places else {}))
        return found

    def _places(self) -> list[list[int]]:
        """Clear hexes, nearest the leader first, and two apart while there is room."""
        scenario, (column, row) = self.setup["scenario"], self.ships[0]["at"]
        area, (q, r) = (
            fill(scenarios.MapForm, scenario["map"], "the map").map(),
            from_grid(column, row),
        )
        taken = [ship["at"] for ship in self.everyone] + scenario["map"]["asteroids"]
        taken += [mine for side in scenario["sides"] for mine in side["mines"]]
        clear = set(product(range(area.width), range(area.height))) - set(map(tuple, taken))

        def remoteness(place: tuple[int, int]) -> tuple[int, ...]:
            to_q, to_r = from_grid(*place)
            crowded = (place[0] - column) % 2 or (place[1] - row) % 2
            return crowded, distance(to_q - q, to_r - r), abs(place[1] - row), *place

        found = [list(at) for at in sorted(clear, key=remoteness) if area.passable(*from_grid(*at))]
        return found or [[column, row]]

    def setup_with(self, enemy: Enemy) -> Data:
        setup = self.setup | {"scenario": deepcopy(self.setup["scenario"])}
        scenario, ratings = setup["scenario"], dict(enemy.ratings)
        ships = scenario["sides"][self.place]["ships"]
        gone = [ship["id"] for ship in ships[enemy.count :]]
        del ships[enemy.count :]
        design = ratings.pop("class", None)
        for ship in ships:
            ship.update(ratings)
            if design:
                reclass(setup, ship, str(design))
        for newcomer in self._newcomers[: enemy.count - len(ships)]:
            ship = ships[0] | newcomer | {"characters": []}
            ship["name"] = f"{ship['name'][:50]} {ship.pop('number')}"
            ships.append(ship)
        for side in scenario["sides"]:
            side["goals"] = [goal for goal in side["goals"] if _keep(goal, gone, scenario, side)]
        return setup


def _keep(goal: Data, gone: list[str], scenario: Data, side: Data) -> bool:
    """Fits a goal to the ships that are left, and says whether any of it is."""
    named, goal["ships"] = goal["ships"], [id for id in goal["ships"] if id not in gone]
    if goal["count"] and goal["kind"] not in (SCAN, REACH, POINTS):
        hostile = goal["kind"] in (DESTROY, DISABLE)
        pool = sum(len(its["ships"]) for its in scenario["sides"] if (its is not side) == hostile)
        goal["count"] = min(goal["count"], len(goal["ships"]) or pool)
    return bool(goal["ships"] or not named)
