"""The frame of the window: its layout, bars and modes."""
