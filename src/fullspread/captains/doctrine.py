"""The officer's judgement, as numbers. Values are in points of damage unless they say otherwise.

They come from benchmarks/tune.py.
"""


class Doctrine:
    def __init__(self) -> None:
        # Guesses about the enemy.
        self.enemy_armed = 0.72  # the fire to allow for, against its average at full power
        self.enemy_bow = 1.11  # its shields, as shares of their maximum
        self.enemy_shoulder = 0.57
        self.enemy_stern = 0.24
        self.enemy_closing = 2.13  # hexes for each of its movement points
        self.scatter = 2.09  # how far luck spreads a volley's damage

        self.impatience = 0.21  # how much bolder it grows with each turn after the second

        # Power.
        self.caution = 1.38  # damage taken against damage dealt
        self.progress = 0.86  # for each hex closed
        self.outpacing = 3.71  # for moving last at close range
        self.outflanked = 4.98  # for being too slow to keep the enemy ahead
        self.nimbleness = 0.59  # for each of the first three movement points at close range
        self.turning = 6.03  # for each hexside that it needs to turn and cannot
        self.shoulder_risk = 0.11  # the chance of fire on other shields, against 1 for the bow
        self.stern_risk = 0.08
        self.flank_trust = 0.74  # the chance that a slow enemy stays slow enough to be got round
        self.sidestep = 0.91  # hexes across the enemy's bow for each movement point
        self.present_risk = 0.72  # on the shield that faces the enemy now

        # Movement.
        self.fighting_range = 4.32
        self.wariness = 1.03  # damage taken against damage dealt
        self.range_keeping = 0.24  # for each hex from the range it wants
        self.bow_on = 0.7  # for each hexside that the enemy is off the bow
        self.flanking = 0.76  # for each hexside that it is off the enemy's bow
        self.stalking = 5.81  # the same, up to one hexside and at any range, against a slow enemy
        self.blast_fear = 0.09  # of the enemy's explosion
        self.stress = 3.24  # for a heading change that strains the ship

        # Fire.
        self.patience = 0.63  # what a later volley is worth against one now
        self.dodging = 1.5  # the damage that evading missiles must save
