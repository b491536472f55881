"""What the canvas and the charts are drawn with."""
