"""Charts as data: their marks, their keys and their ranges."""
