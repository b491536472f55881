"""Guided lessons. docs/formats.md says how to write one."""
