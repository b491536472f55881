"""Paints the points and the model, for the canvas and for exported pictures alike."""
