"""Closer looks at a run, which training does not need."""
