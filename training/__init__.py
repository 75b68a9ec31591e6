"""Trains the small additions that adapt the local models to resumes. No part of the product."""
