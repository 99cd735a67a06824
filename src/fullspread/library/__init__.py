"""Ships and scenarios: their files, their checks, and the bundled data."""
