"""A Word file, from styled runs to paragraphs in reading order."""
