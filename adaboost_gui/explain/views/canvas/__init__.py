"""What a canvas shows, as a plot or as a table."""
