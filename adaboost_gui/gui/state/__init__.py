"""What the window is showing and doing. Views read it, and commands change it."""
