"""The captain's chair: one player holding every station of a side's ships."""
