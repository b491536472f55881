"""A reader for each kind of file, from its bytes to rows of text."""
