"""The pages beside the canvas, each one way of looking at the run."""
