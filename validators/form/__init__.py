"""Rules on length, wording and the word budget."""
