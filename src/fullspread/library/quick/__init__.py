"""The quick game's files and set-ups."""
