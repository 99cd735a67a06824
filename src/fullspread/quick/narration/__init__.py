"""The quick game's sentences."""
