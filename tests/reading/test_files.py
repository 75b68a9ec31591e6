import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest

from documents.files import decode, document_text, read_bytes
from domain.errors import InputError
from tests.reading.samples import PLAIN, jobs, pdf, saved

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(64)


def zipped(member, content):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(member, content)
    return buffer.getvalue()


def encrypted_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    return pdf(PLAIN.replace("@", " ")).replace(b"/Root", lock + b"/Root")


def alias_bomb():
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    return "a0: &a0 [x]\n" + "\n".join(levels) + "\ncv:\n  name: *a11"


REFUSED = {
    "is empty": lambda: b" \n",
    "is a binary file": lambda: bytes(range(256)) * 4,
    "is an image": lambda: b"\x89PNG\r\n\x1a\n" + bytes(40),
    "old Word .doc": lambda: OLE,
    "Rich Text": lambda: rb"{\rtf1 Jo}",
    "is a web page": lambda: b"<!DOCTYPE html><html></html>",
    "a web page": lambda: "<!-- saved from url -->\n<html><body><h1>Jo Park</h1></body></html>",
    "web page": lambda: "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=a\n\n--a",
    "page, not a resume": lambda: "Jo Park<ul>" + "<li>Cooked</li>" * 5,
    "LaTeX source": lambda: "% mine\n\\documentclass{article}\n" + PLAIN,
    "Safari web archive": lambda: b"bplist00" + bytes(40),
    "encrypted with a password": lambda: OLE + "EncryptedPackage".encode("utf-16-le"),
    "is encrypted": encrypted_pdf,
    "scan or an image-only PDF": lambda: pdf("#rect(width: 9cm, height: 9cm, fill: gray)"),
    "truncated or damaged PDF": lambda: pdf("Jo Park")[:-300],
    "truncated or damaged DOCX": lambda: saved(docx.Document())[:-300],
    "has no text in it": lambda: saved(docx.Document()),
    "not a Word document": lambda: zipped("content.xml", "<a/>"),
    "over 10 MB": lambda: b"x" * (10 * 1024 * 1024 + 1),
    "31 pages": lambda: pdf("Jo#pagebreak()" * 30),
    "unzips to more than 100 MB": lambda: zipped("word/document.xml", bytes(101 * 1024 * 1024)),
    "content unzips": lambda: b"%PDF-1.4\nstream\n" + zlib.compress(bytes(9_000_000)) + b"%%EOF",
    "nested too deeply": lambda: zipped("word/document.xml", "<a>" * 999 + "</a>" * 999),
    "nested more than": lambda: '{"work":' + "[" * 50_000,
    "40 levels deep": lambda: "cv:\n  name: " + "[" * 99 + "]" * 99,
    "levels deep": lambda: "<position>" + "<a_b>" * 999,
    "expands past": alias_bomb,
    "300,000 characters": lambda: "word " * 70_000,
    "not valid JSON.*line 1": lambda: '{"basics": }',
    "not valid YAML at line 3": lambda: "cv:\n  name: Jo\n bad: [",
    "not a JSON Resume": lambda: '{"title": "Cook wanted"}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(REFUSED[cause]())
    assert refusal.value.remedy


@pytest.mark.parametrize(("name", "cause"), [("gone.pdf", "does not exist"), ("", "is a folder")])
def test_a_wrong_path_is_named(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(read, encoding, line_end):
    assert read(PLAIN.replace("\n", line_end).encode(encoding), "My CV.TXT") == read(PLAIN)


@pytest.mark.parametrize(
    "text",
    ["Saved €40", "\uf0b7 Cooked\n\uf0b7 Baked", "════════\n" * 6, "➢", "\x1b[32mSQL\x1b[0m"],
)
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(f"Cook\n{text}".encode(), "cv.txt") == f"Cook\n{text}"


def test_accents_are_composed_as_text_is_decoded():
    assert decode("Rene\u0301e".encode(), "cv.txt") == "Renée"


@pytest.mark.parametrize("word", ["Zoë’s", "Muñoz – São João", "a\xa0b", "Six®", "€40 · £5"])
def test_western_text_is_never_taken_for_another_code_page(word):
    assert decode(f"{PLAIN}{word}".encode("cp1252"), "cv.txt") == f"{PLAIN}{word}"


def test_other_legacy_encodings_are_guessed():
    text = "Опыт работы: старший бухгалтер в транспортной компании, вела учет и отчетность.\n" * 3
    assert decode(text.encode("cp1251"), "cv.txt") == text


@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_letter_case_changes_no_position(read, recase):
    expected = [(recase(t), recase(c), *rest) for t, c, *rest in jobs(read(PLAIN))]
    assert jobs(read(recase(PLAIN))) == expected


def test_ligatures_soft_hyphens_and_odd_spaces_are_mended(read):
    damaged = PLAIN.replace("Balanced the till", "Bal\xadanced\xa0the\tﬁnal till")
    assert read(damaged).positions[1].facts[0].text == "Balanced the final till"


def test_a_document_is_recognised_by_content_and_given_a_paragraph_a_line():
    text = document_text(pdf(f"= Needs\n- {'forklift licence ' * 9}\n- Night work"), "job.txt")
    assert text.splitlines() == ["Needs", "- " + " ".join(["forklift licence"] * 9), "- Night work"]


def test_reading_markdown_loads_no_document_library(tmp_path):
    (path := tmp_path / "resume.md").write_text("# **Jo** Park")
    script = (
        "import sys, pathlib; from documents.resumes import read_resume;"
        "read_resume(pathlib.Path(sys.argv[1]));"
        "print({'pypdfium2', 'lxml', 'docx', 'yaml'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert (
        subprocess.check_output([sys.executable, "-c", script, path], cwd=root).strip() == b"set()"
    )
