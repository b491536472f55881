"""A run: its settings, its history of rounds, and a snapshot of any round."""
