"""The canvas widget: its axes, its key, and what the mouse does on it."""
