"""A referee for tabletop starship combat."""
