"""The quick game's options, and every ruling's number."""

from dataclasses import dataclass

from fullspread.core.settings import number, switch


@dataclass(frozen=True)
class Rules:
    fast_damage: bool = switch("Q6", "Fast damage: 33 or 50 a hit", False)
    opposed_attacks: bool = switch("Q6", "Opposed attacks", False)
    reinforcing_ties_power: bool = switch("Q8", "Reinforcing ties its point to the shields")

    courage: int = number("Q1", "A character's courage for the battle", 3, 0, 10)
    first_strain: int = number("Q3", "Damage taken from which Engineering needs 10", 50, 0, 999)
    second_strain: int = number("Q3", "Damage taken from which Engineering needs 13", 100, 0, 999)
    airless_rounds: int = number("Q3", "Round without Life Support that first tells", 3, 1, 20)
    airless_penalty: int = number("Q3", "Penalty for lack of Life Support", 1, 0, 10)
    position_difficulty: int = number("Q4", "Difficulty of an uncontested Position", 7, 1, 30)
    location_difficulty: int = number("Q5", "Difficulty of targeting a location", 10, 1, 30)
    damaged_penalty: int = number("Q5", "Penalty for a damaged system", 2, 0, 10)
    unopposed_difficulty: int = number("Q6", "Difficulty when nobody opposes a roll", 7, 1, 30)
    opposed_step: int = number("Q6", "Margin for each further +1 from an opposed roll", 3, 1, 10)
    opposed_most: int = number("Q6", "Most bonus from an opposed roll", 3, 1, 6)
    salvos: int = number("Q6", "Torpedo salvos a battle", 2, 0, 20)
    torpedo_penalty: int = number("Q6", "Penalty for torpedoes", 2, 0, 10)
    torpedo_damage: int = number("Q6", "Extra damage from torpedoes", 20, 0, 100)
    covering_penalty: int = number("Q6", "Penalty from covering fire", 2, 0, 10)
    heavy_margin: int = number("Q6", "Margin for 50 under fast damage", 6, 1, 20)
    coordinate_difficulty: int = number("Q7", "Difficulty of coordinating", 7, 1, 30)
    coordinate_bonus: int = number("Q7", "Bonus from coordinating", 1, 1, 10)
    repair_hull: int = number("Q8", "Hull mended by a repair", 10, 1, 100)
    shield_difficulty: int = number("Q8", "Difficulty of reinforcing or shifting", 7, 1, 30)
    most_shifted: int = number("Q8", "Most strength that one shift gives", 20, 1, 100)
    collapse_under: int = number("Q9", "Strength under which a shield collapses", 10, 0, 50)
    shaken_penalty: int = number("Q9", "Penalty for a shaken officer", 1, 0, 10)
    round_limit: int = number("Q9", "Rounds before a draw", 100, 1, 200)
    specialist_difficulty: int = number("Q10", "Difficulty at the four further consoles", 7, 1, 30)
    specialist_bonus: int = number("Q10", "Bonus from steadying or damage control", 1, 1, 10)
    teams_factor: int = number("Q10", "Times as much mended with repair teams", 2, 1, 4)
