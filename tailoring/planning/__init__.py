"""Stage 1 in code: whether the limits can be met, and by which bullets."""
