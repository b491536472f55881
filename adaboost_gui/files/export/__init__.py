"""What the program writes for other programs, a file for each format."""
