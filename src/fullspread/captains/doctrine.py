"""The officer's judgement, as numbers. Values are in points of damage unless they say otherwise.

They come from benchmarks/tune.py.
"""


class Doctrine:
    def __init__(self) -> None:
        # Guesses about the enemy.
        self.enemy_armed = 1.38  # the fire to allow for, against its average at full power
        self.enemy_bow = 1.23  # its shields, as shares of their maximum
        self.enemy_shoulder = 0.42
        self.enemy_stern = 0.14
        self.enemy_closing = 1.4  # hexes for each of its movement points
        self.scatter = 3.76  # how far luck spreads a volley's damage

        # Power.
        self.caution = 1.04  # damage taken against damage dealt
        self.progress = 0.59  # for each hex closed
        self.outpacing = 3.61  # for moving last at close range
        self.nimbleness = 1.02  # for each of the first three movement points at close range
        self.turning = 5.03  # for each hexside that it needs to turn and cannot
        self.bow_share = 0.72  # of shield power, that which the enemy's fire meets
        self.shoulder_risk = 0.31  # the chance of fire on other shields, against 1 for the bow
        self.stern_risk = 0.12
        self.flank_trust = 0.69  # the chance that a slow enemy stays slow enough to be got round
        self.sidestep = 1.01  # hexes across the enemy's bow for each movement point
        self.present_risk = 0.7  # on the shield that faces the enemy now

        # Movement.
        self.fighting_range = 3.34
        self.wariness = 1.08  # damage taken against damage dealt
        self.range_keeping = 0.59  # for each hex from the range it wants
        self.bow_on = 1.56  # for each hexside that the enemy is off the bow
        self.flanking = 0.95  # for each hexside that it is off the enemy's bow
        self.stalking = 4.13  # the same, up to one hexside and at any range, against a slow enemy
        self.blast_fear = 0.09  # of the enemy's explosion
        self.stress = 4.29  # for a heading change that strains the ship

        # Fire.
        self.patience = 0.7  # what a later volley is worth against one now
        self.dodging = 2.8  # the damage that evading missiles must save
