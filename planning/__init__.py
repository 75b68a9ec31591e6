"""Feasibility, allocation, selection and fit. Pure: no Temporal, no I/O."""
