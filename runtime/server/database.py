"""The embedded server's SQLite file. A damaged one is set aside, and never deleted."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

DATABASE = "temporal.db"
FILES = (f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal", DATABASE)


def is_damaged(folder: Path) -> bool:
    """Only SQLite's own verdict on the content counts: a full disk or a lock is no damage."""
    if not (folder / DATABASE).is_file():
        return False
    try:
        # Read-only, so that a damaged file is kept exactly as it was found.
        uri = f"{(folder / DATABASE).absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(folder: Path) -> Path:
    """Moves the database into a new folder, and returns that."""
    aside = Path(mkdtemp(prefix=f"damaged-{datetime.now():%Y-%m-%d}-", dir=folder))
    _move(folder, aside)
    return aside


def put_back(folder: Path, aside: Path) -> None:
    """Takes the place of the empty database that a failed start has left."""
    for name in FILES:
        (folder / name).unlink(missing_ok=True)
    _move(aside, folder)
    aside.rmdir()


def _move(source: Path, target: Path) -> None:
    for name in FILES:
        with suppress(FileNotFoundError):
            (source / name).rename(target / name)
