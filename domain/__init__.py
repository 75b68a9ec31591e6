"""Frozen models and the arithmetic of text, dates, quantities and verbs."""
