"""File formats, each read into the same blocks of text. Nothing here knows what a resume is."""
