"""Computer crews for the quick game."""
