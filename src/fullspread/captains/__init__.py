"""Computer players. Each answers a decision from its side's knowledge alone."""
