"""The hex-map game. Rule ids (T1-T12, H1-H12) are those of library/data/rules.md."""
