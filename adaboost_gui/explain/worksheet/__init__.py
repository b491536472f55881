"""Exercise sheets and their answer keys, as blocks that PDF and LaTeX can both set."""
