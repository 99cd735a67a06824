"""The turn's opening and close."""

from typing import Final

from fullspread.core.battle import Outcome
from fullspread.core.events import REFEREE, Event, Throw
from fullspread.core.goals import FAILED, MET
from fullspread.core.words import counted, listed, verdict
from fullspread.tactical import crew, power
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration.audiences import enemies, to_all, to_own, to_sides, watchers
from fullspread.tactical.ship import DISABLED, LEFT_THE_MAP, SURRENDERED, WITHDRAWN, Ship
from fullspread.tactical.state import State

BENEFITS: Final = {
    crew.TACTICAL: "+1 to hit for one bank",
    crew.ENGINEERING: "+1 power for each engine",
    crew.NAVIGATION: "a free power point for one shield",
    crew.COMMUNICATIONS: "a point of repair",
    crew.SENSORS: "a full lock",
    crew.HELM: "gentler heading changes",
    crew.MEDICAL: "medical care",
}


def earned(ship: Ship) -> list[str]:
    """This turn's benefits, in words."""
    names = dict(BENEFITS)
    if not ship.rules.weapons_lock:
        names[crew.SENSORS] = f"+{ship.rules.lock_bonus} to lock"
    return [names[station] for station in ship.benefits]


def turn_begins(state: State) -> None:
    to_all(state, "turn", f"Turn {state.turn}", "T2", {"turn": state.turn})


def phase_begins(state: State) -> None:
    to_all(state, "phase", f"Phase {state.phase}", "T2", {"phase": state.phase})


def skill_throw(ship: Ship, station: str, face: int) -> Throw:
    officer = ship.officer(station)
    needed = ship.skill(station)
    if officer is None:
        label = f"Crew efficiency, for {crew.SKILLS[station]}"
        return Throw(label, 100, [face], needed, None, verdict(face, needed), station)
    found = [("skill", officer.rating), *officer.penalties(ship.rules)]
    label = f"{officer.person.name}, {crew.SKILLS[station]}"
    return Throw(label, 100, [face], needed, found, verdict(face, needed), station)


def skill_rolls(state: State, ship: Ship, rolls: dict[str, int], crew_roll: int) -> None:
    throws = [skill_throw(ship, station, face) for station, face in rolls.items()]
    gains = earned(ship)
    if crew_roll:
        needed = ship.crew_efficiency()
        result = verdict(crew_roll, needed)
        throws.append(
            Throw("Crew efficiency", 100, [crew_roll], needed, None, result, crew.COMMAND)
        )
    if ship.crew_offers:
        gains.append("a benefit of its captain's choice")
    text = f"{ship.name}'s crew earns {listed(gains) or 'no benefit this turn'}."
    to_own(state, ship, "skills", text, "T11", throws)


def full_lock(state: State, ship: Ship) -> None:
    text = f"{ship.name} takes a full lock on {state.by_id[ship.lock].name}."
    to_own(state, ship, "lock", text, "H3")


def allocation(state: State, ship: Ship) -> None:
    plan = ship.allocation
    spent = power.spending(ship, plan)
    uses = [
        (plan.movement, f"movement ({counted(ship.movement, 'point')})"),
        (spent[crew.HELM] - plan.movement, "warping out"),
        (spent[crew.TACTICAL], "weapons"),
        (spent[crew.NAVIGATION], "shields"),
        (ship.design.cloak_power if plan.cloak else 0, "the cloak"),
        (plan.field * ship.rules.field_cost, "the integrity field"),
    ]
    given = listed([f"{amount} to {use}" for amount, use in uses if amount])
    text = f"{ship.name} puts {given}." if given else f"{ship.name} powers nothing."
    to_own(state, ship, "power", text, "T3")
    if plan.warp_out:
        to_all(state, "warp", f"{ship.name} is preparing to warp out.", "T4", {"ship": ship.id})


def patched(state: State, ship: Ship, part: str) -> None:
    to_own(state, ship, "repair", f"Damage control mends a point of {ship.name}'s {part}.", "T11")


def _tie_break(ship: Ship, face: int) -> Throw:
    tactics = [("tactics", ship.skill(crew.COMMAND))]
    throw = Throw(f"{ship.name}, tie-break", 100, [face], None, tactics, "", crew.COMMAND)
    throw.ship = ship.id
    return throw


def advantage(state: State, rolls: list[tuple[Ship, int]]) -> None:
    for audience in [*state.views, REFEREE]:
        known = [
            ship
            for ship in state.advantage
            if audience in (REFEREE, ship.side) or audience in watchers(state, ship)
        ]
        if len(known) < 2:
            continue
        order = ", then ".join(f"{ship.name} ({ship.movement})" for ship in reversed(known))
        # A tie with a cloaked ship would give its movement points away.
        throws = [
            _tie_break(ship, face)
            for ship, face in rolls
            if audience == REFEREE or (audience == ship.side and len(known) == len(state.advantage))
        ]
        text = f"Order of movement, by movement points: {order}."
        state.events.append(Event("advantage", [audience], text, "T2", throws))


def out_of_fight(state: State, ship: Ship) -> None:
    facts = {"ship": ship.id, "status": ship.status}
    if ship.status == SURRENDERED:
        to_all(state, "out", f"{ship.name} surrenders.", "T2", facts)
    elif ship.status == WITHDRAWN:
        to_all(state, "out", f"{ship.name} leaves the battle.", "", facts)
    elif ship.status == LEFT_THE_MAP:
        to_all(state, "out", f"{ship.name} leaves the map.", "T2", facts)
    elif ship.status != DISABLED:
        to_all(state, "out", f"{ship.name} warps out.", "T4", facts)
    else:
        cause = f"{ship.casualties}% of its crew are casualties"
        if ship.superstructure <= 0:
            cause = "its superstructure is gone"
        elif ship.power() == 0:
            cause = "its engines are dead"
        to_own(state, ship, "out", f"{ship.name} is disabled: {cause}.", "T8", None, facts)
        to_sides(state, enemies(state, ship), ship, "out", f"{ship.name} is disabled.", "T8", facts)


def warp_fails(state: State, ship: Ship) -> None:
    to_all(state, "warp", f"{ship.name} fails to warp out.", "T4", {"ship": ship.id})


def goal_gains(state: State, view: Knowledge, index: int) -> None:
    goal, done = view.side.goals[index], view.progress.done[index]
    count = (
        f" {done} of {goal.needed()}." if goal.needed() else f" {counted(done, 'point')} so far."
    )
    text, standing = view.goals()[index]
    news = {MET: " Done.", FAILED: " That is no longer possible."}.get(standing, count)
    text = f"{view.side.name}'s goal: {text}{news}"
    state.events.append(Event("goal", [view.side.id, REFEREE], text, "T2"))


def ending(state: State, outcome: Outcome) -> None:
    result = "The battle is a draw."
    if outcome.winner is not None:
        how = f" a {outcome.grade} victory" if outcome.grade else ""
        result = f"{state.views[outcome.winner].side.name} wins{how}."
    to_all(state, "end", f"{outcome.reason} {result}", "T2")
