"""T9: what a lock can ask. An answer is a few figures, which the narration puts into words."""

from typing import Final

from fullspread.core.events import Data
from fullspread.core.numbers import total
from fullspread.core.orders import IllegalOrder
from fullspread.tactical import power
from fullspread.tactical.crew import ENGINEERING, HELM, NAVIGATION, TACTICAL
from fullspread.tactical.knowledge import Contact
from fullspread.tactical.narration import sensing as tell
from fullspread.tactical.orders import Sweep
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State

QUESTIONS: Final = {
    "power": "How much power has it?",
    "priorities": "Where is its power going?",
    "shields": "How many shields are up, and how strong?",
    "shield": "Is one named shield up?",
    "weapons": "How many weapons are armed, and with what?",
    "weapon": "Is one named weapon armed?",
    "damage": "How badly is it damaged?",
    "crew": "How many of its crew are alive?",
    "transporters": "Are its transporters powered?",
}


def check(target: Contact, sweep: Sweep) -> None:
    if sweep.question not in QUESTIONS:
        raise IllegalOrder(f"Sensors can ask about: {', '.join(QUESTIONS)}.")
    if sweep.question in ("shield", "weapon"):
        weapons = sum(bank.count for bank in target.design.banks)
        count = 6 if sweep.question == "shield" else weapons
        if not 1 <= sweep.subject <= count:
            raise IllegalOrder(f"{target.name} has {count} {sweep.question}s; name one by number.")


def ask(state: State, ship: Ship, sweep: Sweep) -> None:
    target = state.by_id[ship.lock]
    figures = _answer(state, ship, target, sweep.question, sweep.subject)
    answer = [state.turn, state.phase, *figures]
    finding: Data = {"target": target.id, "question": sweep.question, "answer": answer}
    if ship.findings:
        asked = target.id, sweep.question
        ship.findings = [f for f in ship.findings if (f["target"], f["question"]) != asked]
    if sweep.hold:
        ship.findings.append(finding)
    else:
        state.views[ship.side].contacts[target.id].answers[sweep.question] = answer
    if state.narrated:
        tell.answer(state, ship, finding, sweep.hold)


def pass_on(state: State, ship: Ship, target: str, question: str) -> None:
    """Sensors tells the rest of its side an answer that it held."""
    for finding in ship.findings:
        if (finding["target"], finding["question"]) == (target, question):
            ship.findings.remove(finding)
            _file(state, ship, finding)
            tell.passed_on(state, ship, finding)
            return
    raise IllegalOrder("Sensors holds no such answer.")


def _file(state: State, ship: Ship, finding: Data) -> None:
    answers = state.views[ship.side].contacts[finding["target"]].answers
    if finding["answer"][:2] >= answers.get(finding["question"], [])[:2]:
        answers[finding["question"]] = finding["answer"]


def _answer(state: State, asker: Ship, target: Ship, question: str, subject: int) -> list[int]:
    if question == "power":
        return [target.turn_power]
    if question == "priorities":
        spent = power.spending(target, target.allocation)
        amounts = [spent[station] for station in (HELM, TACTICAL, NAVIGATION, ENGINEERING)]
        # Each one's place from 1, or 0 for no power: the amounts themselves stay secret.
        return [1 + sum(1 for b in amounts if b > a) if a else 0 for a in amounts]
    if question == "shields":
        points = [target.shields[i] + target.specific[i] for i in range(6)]
        return [sum(1 for strength in points if strength), total(points)]
    if question == "shield":
        return [subject, int(_shield_up(target, subject - 1))]
    if question == "weapons":
        armed = [weapon.charge * weapon.unit_cost() for weapon in target.weapons if weapon.charge]
        return [len(armed), total(armed)]
    if question == "weapon":
        return [subject, int(target.weapons[subject - 1].charge > 0)]
    if question == "damage":
        return [
            target.design.power() - target.power(),
            sum(1 for generator in target.generators if generator.out),
            sum(1 for weapon in target.weapons if weapon.out),
            target.design.superstructure - target.superstructure,
        ]
    if question == "crew":
        screened = _shield_up(target, state.shield_struck(asker, target))
        return [] if screened else [100 - target.casualties]
    return []  # T3 gives transporters no power


def _shield_up(ship: Ship, shield: int) -> bool:
    return ship.shields[shield] + ship.specific[shield] > 0
