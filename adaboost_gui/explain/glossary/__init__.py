"""The words and symbols that the program uses, for hovering and for Help."""
