"""A live game and its record. It knows games only by the Battle protocol."""
