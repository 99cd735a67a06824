"""Who sits where, what each may hear, and whom a decision or a roll waits for."""

import secrets
from collections.abc import Iterable

from fullspread.core.battle import COMMAND, Battle, Berth, Decision
from fullspread.core.events import BOOKKEEPING, GM_ALONE, PUBLIC, REFEREE, at_station
from fullspread.core.orders import IllegalOrder
from fullspread.core.standing import ALWAYS, ASK, WEIGHTY, WORD, Topic
from fullspread.library.games import Game
from fullspread.table.desk import GM, Desk, Seat

MAX_SEATS = 64


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def same_secret(given: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Seating:
    """Make a new one whenever the battle object is replaced."""

    def __init__(self, desk: Desk, game: Game, battle: Battle) -> None:
        self.desk = desk
        self.game = game
        self.battle = battle
        self.berths = {berth.id: berth for berth in battle.berths()}
        desk.holders = {id: held for id, held in desk.holders.items() if id in self.berths}
        self._held: dict[str, dict[str, list[str]]] = {}
        self._audiences: dict[str, tuple[str, ...]] = {}

    def seat(self, id: str) -> Seat:
        if id not in self.desk.seats:
            raise IllegalOrder("There is no such seat.")
        return self.desk.seats[id]

    def opened_by(self, secret: str) -> Seat | None:
        return next((s for s in self.desk.seats.values() if same_secret(secret, s.secret)), None)

    def berth(self, id: str, seat: Seat) -> Berth:
        if id not in self.berths or not (seat.id == GM or self.berths[id].side == seat.side):
            raise IllegalOrder("You have no such ship.")
        return self.berths[id]

    def players(self, side: str) -> list[Seat]:
        return [s for s in self.desk.seats.values() if s.role == "player" and s.side == side]

    def add(self, seat: Seat) -> Seat:
        """Gives it an id and a secret."""
        if len(self.desk.seats) >= MAX_SEATS:
            raise IllegalOrder(f"A table has {MAX_SEATS} seats at most.")
        self.desk.seats_made += 1
        seat.id, seat.secret = f"s{self.desk.seats_made}", new_secret()
        self.desk.seats[seat.id] = seat
        return seat

    def remove(self, seat: Seat) -> None:
        for ship, stations in self.held(seat).items():
            self.assign(ship, stations, None)
        self.desk.proposals.pop(seat.id, None)
        del self.desk.seats[seat.id]

    def invite(self, side: str) -> None:
        """Opens a side to players, or renews its invitation. It gets a viewscreen of its own."""
        self.add_viewscreen(side)
        self.desk.invitations[side] = new_secret()

    def add_viewscreen(self, side: str) -> None:
        if not any(s.role == "viewscreen" and s.side == side for s in self.desk.seats.values()):
            self.add(Seat("", "viewscreen", "Viewscreen", side))

    def assign(self, ship: str, stations: Iterable[str], seat: Seat | None) -> None:
        """With no seat, the stations go to the computer."""
        self._held, self._audiences = {}, {}
        holders = self.desk.holders.setdefault(ship, {})
        for station in stations:
            holders.pop(station, None)
            if seat is not None:
                holders[station] = seat.id
        if not holders:
            del self.desk.holders[ship]

    def holder(self, ship: str, station: str) -> Seat | None:
        return self.desk.seats.get(self.desk.holders.get(ship, {}).get(station, ""))

    def held(self, seat: Seat) -> dict[str, list[str]]:
        """A seat's stations, by ship."""
        if seat.id not in self._held:
            self._held[seat.id] = {
                ship: [s for s in self.berths[ship].stations if holders.get(s) == seat.id]
                for ship, holders in self.desk.holders.items()
                if seat.id in holders.values()
            }
        return self._held[seat.id]

    def stations(self, seat: Seat, ship: str) -> list[str]:
        return self.held(seat).get(ship, [])

    def holds_whole(self, seat: Seat, ship: str) -> bool:
        held = self.stations(seat, ship)
        alone = len(held) == len(self.desk.holders.get(ship, ()))
        return alone and all(station in held for station in self.berths[ship].whole())

    def viewpoint(self, seat: Seat) -> str:
        """Whose knowledge the seat is shown."""
        return REFEREE if seat.id == GM else seat.side or PUBLIC

    def audiences(self, seat: Seat) -> tuple[str, ...]:
        if seat.id == GM:
            return REFEREE, GM_ALONE
        if seat.role == "viewscreen":
            return (self.viewpoint(seat),)
        if seat.id not in self._audiences:
            stations = [at_station(ship, s) for ship, held in self.held(seat).items() for s in held]
            self._audiences[seat.id] = seat.side, f"@{seat.id}", *stations
        return self._audiences[seat.id]

    def watched(self, side: str) -> bool:
        """Whether a player on another side would notice a step that this side skips."""
        return any(s.role == "player" and s.side != side for s in self.desk.seats.values())

    def has_rivals(self) -> bool:
        """Whether more than one side has players, or is open to them."""
        seated = {seat.side for seat in self.desk.seats.values() if seat.role == "player"}
        return len(seated | set(self.desk.invitations)) > 1

    def topics(self, seat: Seat) -> dict[str, Topic]:
        """Those on which the seat may give standing orders."""
        held = self.held(seat)
        shared = any(not self.holds_whole(seat, ship) for ship in held)
        return {
            id: topic
            for id, topic in self.game.topics.items()
            if any(topic.station in ("", *stations) for stations in held.values())
            and (shared or id != WORD)
        }

    def standing(self, seat: Seat, topic: str, ship: str) -> str:
        if topic in seat.standing:
            return seat.standing[topic]
        side = self.berths[ship].side
        view = self.battle.knowledge(side)
        return self.game.usual_standing(
            topic, view, self.holds_whole(seat, ship), self.watched(side)
        )

    def parties(self, decision: Decision) -> dict[str, Seat]:
        """The stations whose people a decision waits for. With none, the computer answers it."""
        ship = decision.ship
        if ship not in self.desk.holders:
            return {}
        watched = self.watched(decision.side)
        found: dict[str, Seat] = {}
        for station, choice in [(decision.station, not decision.routine), *decision.others.items()]:
            seat = self.holder(ship, station)
            if seat is not None:
                answer = self.standing(seat, decision.topic, ship)
                if answer == ALWAYS or (answer == ASK and (choice or watched)):
                    found[station] = seat
        commander = self.holder(ship, COMMAND)
        if commander is None or commander is self.holder(ship, decision.station):
            return found
        word = self.standing(commander, WORD, ship)
        weighty = word in (WEIGHTY, ALWAYS) and decision.topic in self.game.weighty_topics
        worth_asking = word == ALWAYS or not decision.routine or (watched and not found)
        if (word == ASK or weighty) and worth_asking:
            found[COMMAND] = commander
        return found

    def rollers(self) -> dict[tuple[str, str], Seat]:
        """Whose each owner's dice are. A passenger's are Command's."""
        found: dict[tuple[str, str], Seat] = {}
        for ship, holders in self.desk.holders.items():
            berth = self.berths[ship]
            stations = dict.fromkeys(berth.aboard, COMMAND)
            for station, officer in berth.stations.items():
                stations |= {officer: station, station: station}
            for owner, station in stations.items():
                if owner and station in holders:
                    found[ship, owner] = self.desk.seats[holders[station]]
        if self.desk.typed_bookkeeping:
            found |= {(ship, BOOKKEEPING): self.desk.seats[GM] for ship in self.berths}
        return found
