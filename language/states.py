"""The states of the USA."""

from pathlib import Path

from language.word_lists import word_lists

_LISTED = word_lists(Path(__file__).parent / "data" / "states.txt")["states"]
STATE_CODES = {entry[:-3]: entry[-2:] for entry in _LISTED}
