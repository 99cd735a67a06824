"""The officer's judgement, as numbers. Values are in points of damage unless they say otherwise.

They come from benchmarks/tune.py.
"""


class Doctrine:
    def __init__(self) -> None:
        # Guesses about the enemy.
        self.enemy_armed = 0.8  # the fire to allow for, against its average at full power
        self.enemy_bow = 1.1  # its shields, as shares of their maximum
        self.enemy_shoulder = 0.6
        self.enemy_stern = 0.15
        self.enemy_closing = 1.4  # hexes for each of its movement points
        self.scatter = 4.0  # how far luck spreads a volley's damage

        # Power.
        self.caution = 0.9  # damage taken against damage dealt
        self.progress = 0.5  # for each hex closed
        self.outpacing = 3.0  # for moving last at close range
        self.nimbleness = 1.0  # for each of the first three movement points at close range
        self.turning = 6.0  # for each hexside that it needs to turn and cannot
        self.bow_share = 0.6  # of shield power, that which the enemy's fire meets
        self.shoulder_risk = 0.4  # the chance of fire on other shields, against 1 for the bow
        self.stern_risk = 0.1
        self.flank_trust = 0.6  # the chance that a slow enemy stays slow enough to be got round
        self.sidestep = 1.2  # hexes across the enemy's bow for each movement point
        self.present_risk = 0.6  # on the shield that faces the enemy now

        # Movement.
        self.fighting_range = 4.0
        self.wariness = 0.9  # damage taken against damage dealt
        self.range_keeping = 0.6  # for each hex from the range it wants
        self.bow_on = 2.0  # for each hexside that the enemy is off the bow
        self.flanking = 1.0  # for each hexside that it is off the enemy's bow
        self.stalking = 4.0  # the same, up to one hexside and at any range, against a slow enemy
        self.blast_fear = 0.1  # of the enemy's explosion
        self.stress = 5.0  # for a heading change that strains the ship

        # Fire.
        self.patience = 0.8  # what a later volley is worth against one now
        self.dodging = 3.0  # the damage that evading missiles must save
