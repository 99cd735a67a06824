"""What both games share: dice, hexes, events and the Battle protocol."""
