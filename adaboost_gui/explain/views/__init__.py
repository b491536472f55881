"""What each view of the window shows, with no Qt in it."""
