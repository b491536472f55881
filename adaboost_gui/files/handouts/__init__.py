"""A run or a lesson for use away from the program. Only its plots need Qt, in gui/handouts."""
