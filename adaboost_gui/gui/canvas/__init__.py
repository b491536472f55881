"""The canvas: the points, and the model drawn behind them."""
