"""A batch's index.csv, and other spreadsheets. Their text comes from postings, by strangers."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache

from documents.output_folder import Exported, OutputFolder, Rendered
from domain.batch import Batch

COLUMNS = ("company", "title", "fit", "status", "folder", "job", "note")

_FORMULA = tuple("=+-@＝＋－＠")
# The only letters in what a spreadsheet takes for a number, a date, a time or a truth value.
_VALUE_WORDS = re.compile(
    r"(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?|[ap]m?|e|t|true|false)(?![a-z])",
    re.IGNORECASE,
)


def write_index(batch: Batch, folder: OutputFolder, name: str) -> Exported:
    """`name` is the one that the batch reserved."""
    rows = ([getattr(each, column) for column in COLUMNS] for each in batch.applications)
    return folder.write(Rendered({name: spreadsheet(COLUMNS, rows)}), own=[name])


def spreadsheet(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV file in which every string stays text."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(columns)
    for values in rows:
        writer.writerow(as_text(v) if isinstance(v, str) else v for v in values)
    text = sheet.getvalue()
    # Excel reads UTF-8 only after a byte order mark; scripts are happier without one.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", "replace")


@lru_cache(maxsize=8192)
def as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running `=1+1` or making a date of `7-11`."""
    cell = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cell).split())
    # Where the list separator is a semicolon, one would begin a new cell.
    cell = re.sub(r';(?=[\s"]*[-=+@])', ";'", cell)
    is_value = cell and not any(map(str.isalpha, _VALUE_WORDS.sub("", cell)))
    return f"'{cell}" if is_value or cell.startswith(_FORMULA) else cell
