"""The move's draft."""

import re
from typing import ClassVar

from fullspread.captains.estimates import angle_off
from fullspread.core.hexes import Hex, bearing, distance
from fullspread.core.orders import IllegalOrder
from fullspread.tactical import manoeuvres
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.crew import HELM
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.manoeuvres import MANOEUVRES, Course, Pose
from fullspread.tactical.orders import Move
from fullspread.tactical.ship import Ship
from fullspread.web.chair.draft import Draft, Edit


def _in_words(name: str) -> str:
    if name.startswith("slip"):
        return name.replace("slip-", "sideslip to ")
    turned = re.sub(r"(hard-)?(port|starboard)", r"turn \1to \2", name).replace("hard-", "hard ")
    return turned.replace("-", ", then ")


class Outlook:
    """How a ship would stand toward an enemy, from the end of a course."""

    def __init__(self, view: Knowledge, ship: Ship, pose: Pose, foe: Contact) -> None:
        q, r, facing = pose
        self.foe = foe
        self.gap = distance(foe.q - q, foe.r - r)
        ahead = bearing(foe.q - q, foe.r - r, facing)
        self.blocked = view.map.blocks(q, r, foe.q, foe.r)
        self.armed = [weapon for weapon in ship.weapons if weapon.charge]
        self.bearing = [w for w in self.armed if w.bears(ahead) and 0 < self.gap <= w.reach]
        self.own_shield = max(shields_facing(ahead), key=ship.protection)
        self.their_shields = sorted(set(shields_facing(bearing(q - foe.q, r - foe.r, foe.facing))))


class MoveDraft(Draft[Move]):
    WORDS: ClassVar = {name: _in_words(name) for name in MANOEUVRES}

    def start(self) -> None:
        """A person begins by holding station."""
        self.order = Move() if self.manned(HELM) else self.advice()

    @property
    def destinations(self) -> dict[Pose, Course]:
        key = ("destinations", self.decision.id)
        return self.table.remember(key, lambda: manoeuvres.destinations(self.view, self.ship))

    def course(self) -> Course:
        return manoeuvres.follow(self.view, self.ship, self.order.steps)

    def track(self) -> list[Hex]:
        return [(self.ship.q, self.ship.r), *manoeuvres.hexes_entered(self.ship, self.order.steps)]

    def rocks(self) -> int:
        return manoeuvres.asteroids_entered(self.view, self.ship, self.order.steps)

    def reach(self) -> dict[Hex, bool]:
        """Each hex in which the move can end, and whether getting there strains the ship."""
        strains: dict[Hex, bool] = {}
        for (q, r, _), course in self.destinations.items():
            strains[q, r] = strains.get((q, r), True) and course.emergencies > 0
        return strains

    def headings(self) -> list[Course | None]:
        """For each facing, a course that ends with it in the plotted hex."""
        q, r, _ = self.course().pose
        return [self.destinations.get((q, r, facing)) for facing in range(6)]

    def next_steps(self) -> list[str]:
        course = self.course()
        return [n for n in MANOEUVRES if not manoeuvres.obstacle(self.view, self.ship, course, n)]

    def outlook(self) -> Outlook | None:
        foe = self.view.nearest_foe(self.ship)
        if foe is None or not foe.visible:
            return None
        return Outlook(self.view, self.ship, self.course().pose, foe)

    def edit(self, edit: Edit) -> None:
        if edit.verb == "plot":
            self._plot(edit.name)
        elif edit.verb == "face":
            course = self.headings()[edit.place(6)]
            if course is None:
                raise IllegalOrder("The ship cannot end there on that heading.")
            self.order = Move(course.steps)
        elif edit.verb == "step":
            self.order = Move([*self.order.steps, edit.name])
            self.course()
        elif edit.verb == "undo":
            self.order = Move(self.order.steps[:-1])
        else:
            super().edit(Edit(verb=edit.verb))

    def _plot(self, where: str) -> None:
        """Of the ways to a hex, take the gentlest; then the one that best faces the enemy."""
        courses = [c for (q, r, _), c in self.destinations.items() if f"{q},{r}" == where]
        if not courses:
            raise IllegalOrder("The ship cannot reach that hex in this phase.")
        foe = self.view.nearest_foe(self.ship)

        def cost(course: Course) -> tuple[int, float, int]:
            q, r, facing = course.pose
            off = 0 if foe is None else angle_off(foe.q - q, foe.r - r, facing)
            return course.emergencies, off, len(course.steps)

        self.order = Move(min(courses, key=cost).steps)
