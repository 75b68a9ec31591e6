"""Where the layout is doubtful, a model labels the lines in ids, and code copies the text."""
