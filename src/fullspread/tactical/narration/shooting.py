"""Shots, and attempts to evade missiles."""

from fullspread.core.events import Data, Throw
from fullspread.core.words import counted, listed, verdict
from fullspread.tactical.crew import HELM, TACTICAL
from fullspread.tactical.gunnery import Modifiers, blind_to_hit, total
from fullspread.tactical.narration.audiences import enemies, to_own, to_sides, watchers
from fullspread.tactical.narration.turns import skill_throw
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.systems import Weapon


class Numbers:
    """What one shot needed, and why."""

    def __init__(
        self, modifiers: Modifiers, evasion: int, place: int, blind: int, to_hit: int, full: int
    ) -> None:
        self.to_hit = to_hit
        self.full = full
        self.modifiers = list(modifiers)
        if evasion:
            self.modifiers.append(("target's evasion", -evasion))
            if place and full < to_hit:
                self.modifiers.append(("later in the spread", min(place, evasion)))
        rest = to_hit - total(self.modifiers)
        if rest:
            reason = "blind fire" if blind == to_hit < 10 and rest < 0 else "held within 0 to 10"
            self.modifiers.append((reason, rest))


class _Volley:
    def __init__(self) -> None:
        self.throws: list[Throw] = []
        self.open_throws: list[Throw] = []  # the faces, without the secrets behind the number
        self.nouns: dict[str, int] = {}
        self.shots: list[Data] = []
        self.needed: list[int] = []
        self.damage = 0
        self.blind = False
        self.house_rules: list[str] = []


class Salvo:
    """Gathers one ship's shots, and tells them in one sentence for each target."""

    def __init__(self, state: State, ship: Ship) -> None:
        self.state = state
        self.ship = ship
        self.volleys: dict[str, _Volley] = {}

    def _range(self, target: Ship) -> int:
        return self.state.views[self.ship.side].contacts[target.id].range_from(self.ship)

    def blind(self, target: Ship, weapon: Weapon, face: int) -> None:
        volley = self.volleys.setdefault(target.id, _Volley())
        volley.blind = True
        throw = skill_throw(self.ship, TACTICAL, face)
        throw.label = f"Blind fire with {weapon.name}"
        throw.result = f"to-hit number {blind_to_hit(self.ship.skill(TACTICAL), face)} at best"
        volley.throws.append(throw)

    def shot(self, target: Ship, weapon: Weapon, why: Numbers, face: int, damage: int) -> None:
        volley = self.volleys.setdefault(target.id, _Volley())
        hit = face <= why.to_hit
        result = f"{'hit' if face <= why.full else 'graze'} for {damage}" if hit else "miss"
        gap = self._range(target)
        found = [(f"chart {weapon.type.chart} at range {gap}", why.modifiers[0][1])]
        found.extend(why.modifiers[1:])
        name = weapon.name.capitalize()
        volley.throws.append(Throw(name, 10, [face], why.to_hit, found, result, TACTICAL))
        seen = "hit" if hit else "miss"
        volley.open_throws.append(Throw(name, 10, [face], None, None, seen, TACTICAL))
        volley.nouns[weapon.type.noun] = volley.nouns.get(weapon.type.noun, 0) + 1
        volley.shots.append({"weapon": weapon.type.kind, "hit": hit})
        volley.needed.append(why.to_hit)
        volley.damage += damage

    def cite(self, target: Ship, rules: list[str]) -> None:
        cited = self.volleys[target.id].house_rules
        cited.extend([rule for rule in rules if rule not in cited])

    def close(self) -> None:
        for id, volley in self.volleys.items():
            self._tell(self.state.by_id[id], volley)

    def _tell(self, target: Ship, volley: _Volley) -> None:
        state, ship = self.state, self.ship
        weapons = listed([counted(count, noun) for noun, count in volley.nouns.items()])
        gap = self._range(target)
        hits = sum(1 for shot in volley.shots if shot["hit"])
        score = counted(hits, "hit") if hits else "no hits"
        aim = f"at {target.name}, range {gap}: {score}"
        facts: Data = {
            "target": target.id,
            "from": [ship.q, ship.r],
            "to": [target.q, target.r],
            "shots": volley.shots,
        }
        text = f"{ship.name} fires {weapons} {'blind ' if volley.blind else ''}{aim}"
        text += f" for {volley.damage} damage." if hits else "."
        rule = "H7" if volley.blind else "T5"
        own = {**facts, "needed": volley.needed, "damage": volley.damage}
        own["more_rules"] = volley.house_rules
        to_own(state, ship, "shots", text, rule, volley.throws, own)
        seeing = [target.side, *watchers(state, target)]
        others = enemies(state, ship)
        text = f"{ship.name} fires {weapons} {aim}."
        onlookers = [side for side in others if side in seeing]
        to_sides(state, onlookers, ship, "shots", text, "T5", facts, volley.open_throws)
        text = f"{ship.name} fires {weapons} at something unseen."
        to_sides(state, [s for s in others if s not in seeing], ship, "unseen shots", text, "T5")


def dodge(state: State, ship: Ship, roller: str, sides: int, face: int, needed: int) -> None:
    throw = Throw("Evading", sides, [face], needed, None, verdict(face, needed), HELM)
    if sides == 100:
        throw = skill_throw(ship, roller, face)
    result = "and they only graze it" if face <= needed else "in vain"
    deed = f"{ship.name} twists away from the missiles"
    text = f"{deed}, {result}."
    to_own(state, ship, "dodge", text, "H12" if sides == 100 else "T12", [throw])
    to_sides(state, watchers(state, ship), ship, "dodge", f"{deed}.", "T12")
