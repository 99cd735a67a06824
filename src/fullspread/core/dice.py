"""Dice sources. Rules ask one for a labelled roll with an owner, and never roll for themselves."""

from hashlib import blake2b

from mypy_extensions import i64, mypyc_attr

from fullspread.core.events import SECRET, Event


class Roll:
    """One die that a step lacks. `index` tells apart rolls with one purpose.

    If it has a `pool`, a total under that key may stand for all the dice of its purpose.
    """

    def __init__(
        self, key: str, sides: int, ship: str, owner: str, purpose: str, index: int
    ) -> None:
        self.key = key
        self.sides = sides
        self.ship = ship
        self.owner = owner
        self.purpose = purpose
        self.index = index
        self.pool = ""

    def obstacle(self, face: int) -> str:
        """Why the die cannot show this face, if it cannot."""
        if 1 <= face <= self.sides:
            return ""
        return f"A d{self.sides} shows 1 to {self.sides}, not {face}."


class RollsNeeded(Exception):
    """The step was undone. Supply these faces and advance again.

    `so_far` is what the step had told before the first of them, and will tell again.
    """

    def __init__(self, rolls: list[Roll], so_far: list[Event]) -> None:
        super().__init__(f"{len(rolls)} rolls are needed")
        self.so_far = so_far
        self.by_owner: dict[tuple[str, str], list[Roll]] = {}
        for roll in rolls:
            self.by_owner.setdefault((roll.ship, roll.owner), []).append(roll)


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """A source of rolls."""

    def may_wait(self, scene: bool, told: list[Event]) -> bool:
        """Whether `settle` can raise in this step, so that the battle must be ready to undo it.

        A `scene` is a step with characters' lives at stake. `told` will gather the step's events.
        """
        return False

    def begin(self, turn: int, phase: int, step: str) -> None:
        """A step starts, or starts again."""

    def roll(self, sides: int, ship: str, owner: str, purpose: str, index: int = 0) -> int:
        """One die. Call `settle` before letting its face decide which dice come next."""
        raise NotImplementedError

    def total(self, ship: str, purpose: str) -> int | None:
        """What a group with other dice has given in place of this purpose's, if anything."""
        return None

    def settle(self) -> None:
        """Raise RollsNeeded if any face given out in this step was only provisional."""

    def roll_now(self, sides: int, ship: str, owner: str, purpose: str) -> int:
        face = self.roll(sides, ship, owner, purpose)
        self.settle()
        return face

    def handful(self, count: int, ship: str, owner: str, purpose: str, index: int = 0) -> list[int]:
        """Several d10."""
        return [self.roll(10, ship, owner, purpose, index) for _ in range(count)]


class StreamDice(Dice):
    """A plain seeded stream, for forecasts and for captains' whims. It ignores the labels."""

    def __init__(self, seed: str) -> None:
        digest = blake2b(seed.encode(), digest_size=8).digest()
        self.first: i64 = int.from_bytes(digest[:4], "big") % 2147483562 + 1
        self.second: i64 = int.from_bytes(digest[4:], "big") % 2147483398 + 1

    def restart(self, key: int, place: int) -> None:
        """Jump to a point in the stream that follows from two numbers alone."""
        mixed: i64 = place % 2147483647
        base: i64 = key % 2147483647
        for _round in range(3):
            mixed = ((mixed ^ (mixed >> 15)) * 1597334677 + base) % 2147483647
        self.first = mixed % 2147483562 + 1
        self.second = (mixed * 48271 + base) % 2147483398 + 1

    def below(self, limit: int) -> int:
        # L'Ecuyer's combined generator: its products fit a machine word when compiled.
        self.first = self.first * 40014 % 2147483563
        self.second = self.second * 40692 % 2147483399
        return (self.first - self.second) % 2147483562 * limit // 2147483562

    def roll(self, sides: int, ship: str, owner: str, purpose: str, index: int = 0) -> int:
        return self.below(sides) + 1


class KeyedDice(Dice):
    """Live dice: each face is a keyed hash of its label.

    A hidden roll therefore never shifts a public one, and going back buys no fresh roll.
    """

    def __init__(self, seed: str) -> None:
        self.secret = blake2b(seed.encode(), digest_size=32).digest()
        self.moment = ""
        self.repeats: dict[str, int] = {}

    def begin(self, turn: int, phase: int, step: str) -> None:
        self.moment = f"{turn}/{phase}/{step}"
        self.repeats = {}

    def next_key(self, ship: str, purpose: str, index: int) -> str:
        label = f"{self.moment}/{ship}/{purpose}/{index}"
        self.repeats[label] = self.repeats.get(label, 0) + 1
        return f"{label}/{self.repeats[label]}"

    def face(self, key: str, sides: int) -> int:
        digest = blake2b(key.encode(), key=self.secret, digest_size=8).digest()
        return int.from_bytes(digest, "big") % sides + 1

    def roll(self, sides: int, ship: str, owner: str, purpose: str, index: int = 0) -> int:
        return self.face(self.next_key(ship, purpose, index), sides)


class TypedDice(KeyedDice):
    """Live dice for a table where some owners, as (ship, owner), roll real ones.

    `actors` leave their dice to the program, but in a scene it waits for their word to roll.
    """

    def __init__(self, seed: str, typists: set[tuple[str, str]]) -> None:
        super().__init__(seed)
        self.typists = typists
        self.actors: set[tuple[str, str]] = set()
        self.awaited = typists
        self.faces: dict[str, int] = {}  # by key; 0 leaves the face to the program
        self.pools: dict[tuple[str, str], str] = {}  # the keys under which totals may be given
        self.lacking: list[Roll] = []
        self.typed: list[tuple[str, str, int, int]] = []  # ship, owner, sides and face
        self.told: list[Event] = []
        self.so_far: list[Event] = []

    def may_wait(self, scene: bool, told: list[Event]) -> bool:
        self.awaited = self.typists | self.actors if scene else self.typists
        self.told = told
        return len(self.awaited) > 0

    def begin(self, turn: int, phase: int, step: str) -> None:
        super().begin(turn, phase, step)
        self.pools = {}
        self.lacking = []
        self.typed = []

    def supply(self, roll: Roll, face: int) -> None:
        if reason := roll.obstacle(face):
            raise ValueError(reason)
        self.faces[roll.key] = face

    def total(self, ship: str, purpose: str) -> int | None:
        key = self.pools[ship, purpose] = f"{self.moment}/{ship}/{purpose}/total"
        return self.faces.get(key)

    def roll(self, sides: int, ship: str, owner: str, purpose: str, index: int = 0) -> int:
        key = self.next_key(ship, purpose, index)
        if key in self.faces:
            # A change by the GM may have put a smaller die in the place of the one typed.
            if 1 <= self.faces[key] <= sides:
                self.typed.append((ship, owner, sides, self.faces[key]))
                return self.faces[key]
        elif owner != SECRET and (ship, owner) in self.awaited:
            if not self.lacking:
                self.so_far = list(self.told)
            self.lacking.append(Roll(key, sides, ship, owner, purpose, index))
            self.lacking[-1].pool = self.pools.get((ship, purpose), "")
        return self.face(key, sides)

    def settle(self) -> None:
        if self.lacking:
            raise RollsNeeded(self.lacking, self.so_far)
