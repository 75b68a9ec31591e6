"""What a user can do, for every front end. Nothing here prints, prompts or reads standard input."""
