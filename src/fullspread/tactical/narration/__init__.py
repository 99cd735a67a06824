"""Turns what the rules did into events: whole sentences, each for its own audience."""
