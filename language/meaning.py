"""What pure code knows of the embedding model: one function, handed in by its caller."""

from collections.abc import Callable

Closeness = Callable[[str, str], float]
"""How near two texts are in meaning: about 0 for unrelated ones, 1 for the same.

It knows subjects, not facts. "German at A1" is close to "fluent German", and Tableau to Looker.
"""
