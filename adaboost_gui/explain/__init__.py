"""A round in words, numbers and tables, with no widgets."""
