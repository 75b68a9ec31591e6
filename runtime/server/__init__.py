"""The embedded Temporal server: its program, its process and its database."""
