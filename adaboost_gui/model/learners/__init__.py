"""Weak learners, and the code that fits them."""
