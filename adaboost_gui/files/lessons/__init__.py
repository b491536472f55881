"""Guided lessons. docs/teaching.md says how to write one."""
