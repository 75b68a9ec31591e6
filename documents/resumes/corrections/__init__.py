"""A reading as plain text that the user can correct, kept in a file beside the resume."""
