"""The installed `bulletproof` command."""

import sys
from pathlib import Path


def main() -> None:
    """Put this folder first on the path, as `python starter.py` does in a checkout."""
    sys.path.insert(0, str(Path(__file__).parent))
    from cli.app import main as run

    run()
