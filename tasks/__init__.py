"""One module for each kind of thing that a model is asked to write."""
