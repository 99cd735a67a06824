"""The officer's judgement, as numbers. Values are in points of damage unless they say otherwise.

They come from benchmarks/tune.py.
"""


class Doctrine:
    def __init__(self) -> None:
        # Guesses about the enemy.
        self.enemy_armed = 0.94  # the fire to allow for, against its average at full power
        self.enemy_bow = 1.17  # its shields, as shares of their maximum
        self.enemy_shoulder = 0.54
        self.enemy_stern = 0.16
        self.enemy_closing = 1.52  # hexes for each of its movement points
        self.scatter = 1.79  # how far luck spreads a volley's damage

        self.impatience = 0.3  # how much bolder it grows with each turn after the second

        # Power.
        self.caution = 0.77  # damage taken against damage dealt
        self.progress = 0.69  # for each hex closed
        self.outpacing = 4.4  # for moving last at close range
        self.outflanked = 6.0  # for being too slow to keep the enemy ahead
        self.nimbleness = 0.83  # for each of the first three movement points at close range
        self.turning = 4.78  # for each hexside that it needs to turn and cannot
        self.bow_share = 1.0  # of shield power, that which the enemy's fire meets
        self.shoulder_risk = 0.2  # the chance of fire on other shields, against 1 for the bow
        self.stern_risk = 0.11
        self.flank_trust = 0.73  # the chance that a slow enemy stays slow enough to be got round
        self.sidestep = 0.99  # hexes across the enemy's bow for each movement point
        self.present_risk = 0.89  # on the shield that faces the enemy now

        # Movement.
        self.fighting_range = 4.38
        self.wariness = 1.74  # damage taken against damage dealt
        self.range_keeping = 0.31  # for each hex from the range it wants
        self.bow_on = 0.79  # for each hexside that the enemy is off the bow
        self.flanking = 0.82  # for each hexside that it is off the enemy's bow
        self.stalking = 6.01  # the same, up to one hexside and at any range, against a slow enemy
        self.blast_fear = 0.07  # of the enemy's explosion
        self.stress = 3.54  # for a heading change that strains the ship

        # Fire.
        self.patience = 0.61  # what a later volley is worth against one now
        self.dodging = 1.71  # the damage that evading missiles must save
