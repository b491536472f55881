"""The mathematics of boosting, in NumPy alone."""
