"""The quick game's share of the pages."""
