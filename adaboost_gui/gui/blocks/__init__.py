"""Shows a page's blocks in the window, with a widget for each kind."""
