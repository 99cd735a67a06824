"""The quick game: consoles and rounds, with no map. The ids are those of the rules page."""
