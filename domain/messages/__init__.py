"""What a Temporal history stores. Field names here are a stored format."""
