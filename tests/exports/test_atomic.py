import errno
import os

import pytest

from documents.atomic import write_files
from domain.errors import InputError


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_missing_folders_are_made(tmp_path):
    write_files({tmp_path / "a" / "b c" / "one": b"1"})
    assert contents(tmp_path / "a" / "b c") == {"one": b"1"}


def test_a_disk_that_fills_midway_leaves_every_earlier_file_whole(tmp_path, monkeypatch):
    write_files({tmp_path / "one": b"old", tmp_path / "two": b"old", tmp_path / "stale": b"old"})
    room = [None]

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(InputError, match="two: No space left on device"):
        write_files(
            {tmp_path / "one": b"new", tmp_path / "two": b"new"}, remove=(tmp_path / "stale",)
        )
    assert contents(tmp_path) == {"one": b"old", "two": b"old", "stale": b"old"}


def test_a_folder_in_the_way_stops_the_write_before_anything_is_replaced(tmp_path):
    (tmp_path / "one").write_bytes(b"old")
    (tmp_path / "two").mkdir()
    with pytest.raises(InputError, match="a folder has that name"):
        write_files({tmp_path / "one": b"new", tmp_path / "two": b"new"})
    assert contents(tmp_path) == {"one": b"old"}


def test_a_file_given_as_the_folder_is_named(tmp_path):
    (tmp_path / "out").write_bytes(b"mine")
    with pytest.raises(InputError, match="is a file, not a folder"):
        write_files({tmp_path / "out" / "one": b"1"})
    assert contents(tmp_path) == {"out": b"mine"}


def test_a_private_file_stays_private_when_replaced(tmp_path):
    (tmp_path / "one").touch(mode=0o600)
    write_files({tmp_path / "one": b"new"})
    assert (tmp_path / "one").stat().st_mode & 0o777 == 0o600
