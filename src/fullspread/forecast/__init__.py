"""Many computer-played battles of either game, and what they come to."""
