"""The server and its screens."""
