"""Measurements of speed, accuracy and durability."""
