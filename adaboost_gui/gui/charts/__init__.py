"""Charts of the run, round by round."""
