"""Files in and out of the window: projects, imports, exports and autosave."""
