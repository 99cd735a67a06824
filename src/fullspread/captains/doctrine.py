"""The officer's judgement, as numbers. Values are in points of damage unless they say otherwise.

They come from benchmarks/tune.py.
"""


class Doctrine:
    def __init__(self) -> None:
        # Guesses about the enemy.
        self.enemy_armed = 0.74  # the fire to allow for, against its average at full power
        self.enemy_bow = 1.18  # its shields, as shares of their maximum
        self.enemy_shoulder = 0.52
        self.enemy_stern = 0.23
        self.enemy_closing = 2.03  # hexes for each of its movement points
        self.scatter = 2.3  # how far luck spreads a volley's damage

        self.impatience = 0.23  # how much bolder it grows with each turn after the second

        # Power.
        self.caution = 1.21  # damage taken against damage dealt
        self.progress = 0.94  # for each hex closed
        self.outpacing = 5.56  # for moving last at close range
        self.outflanked = 4.87  # for being too slow to keep the enemy ahead
        self.nimbleness = 0.58  # for each of the first three movement points at close range
        self.turning = 5.6  # for each hexside that it needs to turn and cannot
        self.shoulder_risk = 0.13  # the chance of fire on other shields, against 1 for the bow
        self.stern_risk = 0.09
        self.flank_trust = 1.0  # the chance that a slow enemy stays slow enough to be got round
        self.sidestep = 0.81  # hexes across the enemy's bow for each movement point
        self.present_risk = 0.84  # on the shield that faces the enemy now

        # Movement.
        self.fighting_range = 4.55
        self.wariness = 0.96  # damage taken against damage dealt
        self.range_keeping = 0.27  # for each hex from the range it wants
        self.bow_on = 0.68  # for each hexside that the enemy is off the bow
        self.flanking = 0.79  # for each hexside that it is off the enemy's bow
        self.stalking = 5.64  # the same, up to one hexside and at any range, against a slow enemy
        self.blast_fear = 0.08  # of the enemy's explosion
        self.stress = 3.25  # for a heading change that strains the ship

        # Fire.
        self.patience = 0.6  # what a later volley is worth against one now
        self.dodging = 1.42  # the damage that evading missiles must save
