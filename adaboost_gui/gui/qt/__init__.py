"""Helpers for Qt that know nothing of boosting."""
