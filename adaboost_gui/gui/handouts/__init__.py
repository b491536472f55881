"""A run or a lesson for use away from the program: its frames, as a web page or as slides."""
