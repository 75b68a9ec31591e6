"""The rules. Pure: they measure text and never read what a model says about itself."""
