"""Reads ships from stat blocks, spreadsheets and TOML. `reading.py` is the way in."""
