"""Run a worker until it is stopped: `python worker.py --help`."""

import sys

from cli.app import main

if __name__ == "__main__":
    main(["worker", *sys.argv[1:]])
