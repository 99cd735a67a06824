"""Every house rule's switch and every ruling's number."""

from dataclasses import dataclass

from fullspread.core.settings import number, switch


@dataclass(frozen=True)
class Rules:
    reinforcement: bool = switch("H1", "Shield reinforcement")
    proximity_fuses: bool = switch("H2", "Proximity fuses")
    weapons_lock: bool = switch("H3", "Weapons-lock and full lock")
    split_beams: bool = switch("H4", "Beams in any phase")
    spreads: bool = switch("H5", "Torpedo spreads")
    blind_fire: bool = switch("H7", "Blind fire")
    hull_breach: bool = switch("H8", "Hull breach")
    integrity_field: bool = switch("H9", "Structural integrity field")
    evasive_manoeuvres: bool = switch("H10", "Evasive manoeuvres")
    torpedo_grazes: bool = switch("H11", "Evasive manoeuvres against torpedoes")
    officers_evade: bool = switch("H12", "Officers evade missiles")

    late_refit: bool = switch("H5", "Late refit: every ship has spreads and a field", False)
    nobody_dies: bool = switch("H8", "Nobody dies: characters are put out of action", False)
    halves_round_down: bool = switch("T7", "Halved damage rounds down", False)

    bow_arc: int = number("T1", "Degrees in the forward and aft arcs", 60, 60, 180, 60)
    station_arc: int = number("T1", "Degrees in each of a station's arcs", 120, 120, 240, 60)
    turn_limit: int = number("T2", "Turns before a draw", 30, 1, 200)
    astern_hexes: int = number("T4", "Hexes astern in a turn", 1, 0, 3)
    emergency_turns: int = number("T4", "Emergency heading changes in a phase", 1, 0, 3)
    warp_out_percent: int = number("T4", "Percent of power spent to warp out", 50, 0, 100)
    shields_grid_odds: int = number("T7", "Odds of the shields grid being hit", 1, 1, 10)
    weapons_grid_odds: int = number("T7", "Odds of the weapons grid being hit", 1, 1, 10)
    manoeuvre_grid_odds: int = number("T7", "Odds of the manoeuvre grid being hit", 1, 1, 10)
    bridge_hit_dice: int = number("T7", "d10s of injury from a bridge hit", 2, 0, 10)
    casualty_cap: int = number("T7", "Most percent of the crew lost to one hit", 20, 1, 100)
    disabling_casualties: int = number("T8", "Percent casualties that disable", 70, 1, 100)
    blast_group: int = number("T8", "Points of a blast located together", 5, 1, 100)
    asteroid_percent: int = number("T10", "Percent chance of an asteroid strike", 25, 0, 100)
    asteroid_dice: int = number("T10", "d10s of damage from an asteroid", 2, 1, 10)
    mine_trigger: int = number("T10", "Highest d10 that sets off a mine", 5, 0, 10)
    mine_damage: int = number("T10", "A mine's damage", 10, 1, 200)
    lock_bonus: int = number("T11", "Sensors' bonus to lock rolls without H3", 2, 0, 4)
    stress_relief: int = number(
        "T11", "Superstructure that Helm saves in each heading change", 1, 0, 10
    )
    medical_percent: int = number("T11", "Percent of casualties left by Medical", 50, 0, 100)
    treatment_dice: int = number("T11", "d10s of END that Medical's treatment restores", 2, 1, 10)
    stand_by_percent: int = number(
        "T11", "Percent of injury left by Medical standing by", 50, 0, 100
    )
    wounded_end: int = number("T11", "END at or under which skills suffer", 20, 0, 100)
    wound_penalty: int = number("T11", "Skill lost by the wounded", 20, 0, 100)
    graze_percent: int = number("T12", "Percent of damage from an evaded missile", 50, 0, 100)
    frail_superstructure: int = number("T12", "Superstructure too low to evade", 1, 1, 20)
    reinforcement_percent: int = number(
        "H1", "Most reinforcement, as a percent of the shield maximum", 50, 0, 1000
    )
    least_beam_power: int = number("H4", "Least power in part of a beam's charge", 1, 1, 10)
    refit_spread: int = number("H5", "Torpedoes in a late refit's spread", 4, 1, 10)
    cook_off_shield: int = number("H5", "Damage row for an unstruck ship's torpedoes", 2, 1, 6)
    remote_post_penalty: int = number(
        "H8", "Skill lost in sickbay or on the emergency bridge", 10, 0, 100
    )
    refit_field_percent: int = number(
        "H9", "A late refit's field, as a percent of superstructure", 50, 0, 200
    )
    field_cost: int = number("H9", "Power for each point of field", 1, 1, 10)

    def half(self, damage: int) -> int:
        return damage // 2 if self.halves_round_down else (damage + 1) // 2


def rounded(top: int, bottom: int) -> int:
    """The rulebook's "round": a half goes up."""
    return (2 * top + bottom) // (2 * bottom)


def percent_up(amount: int, percent: int) -> int:
    return (amount * percent + 99) // 100
