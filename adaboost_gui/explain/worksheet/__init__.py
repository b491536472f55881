"""Exercise sheets and their answer keys, as blocks."""
