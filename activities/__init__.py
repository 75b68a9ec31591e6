"""Thin Temporal activities: call a model, validate, score."""
