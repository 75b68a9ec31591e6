"""Under the natural rules a model writes the whole page. Code checks each line, and delivers it."""
