"""How each result looks at the terminal."""
