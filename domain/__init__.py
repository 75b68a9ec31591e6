"""The frozen models that every other package passes around."""
