"""Whatever the bytes, a reader gives a resume that can be written out, or an InputError."""

import json
from functools import cache

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from documents.resumes import require_history, to_json_resume, write_history
from domain.errors import InputError
from tests.reading.samples import PLAIN, pdf, saved
from tests.reading.test_layouts import HEADERS
from tests.reading.test_pdf import MAIN
from tests.reading.test_structured import HISTORY, HISTORY_VIEW, RENDERCV

KEYS = [
    "basics", "work", "cv", "sections", "experience", "name", "position", "company", "highlights",
    "startDate", "location", "profiles", "skills", "education", "meta", "x-bulletproof", "facts",
    "period", "start", "year", "month",
]  # fmt: skip
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=9) | st.just("2020-13"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4)
    ),
    max_leaves=12,
)
PIECES = "\n".join([PLAIN, HISTORY_VIEW, *HEADERS]).splitlines()


@cache
def sample(kind):
    if kind == "pdf":
        return pdf(MAIN)
    document = docx.Document()
    document.add_paragraph(PLAIN)
    return (
        saved(document) if kind == "docx" else {"history": HISTORY, "yaml": RENDERCV}[kind].encode()
    )


def outcome(read, content, name="resume.txt"):
    try:
        resume = read(content, name)
        json.dumps(to_json_resume(resume))
        write_history(resume).encode()
        return bool(require_history(resume, name).positions)
    except InputError as error:
        return bool(error.cause and error.remedy)


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=12), max_size=25),
    st.sampled_from(["a.md", "a.txt"]),
)
def test_any_lines(read, lines, name):
    assert outcome(read, "\n".join(lines), name)


@given(st.dictionaries(st.sampled_from(KEYS), VALUES), st.sampled_from(["a.json", "a.yaml"]))
def test_any_tree(read, tree, name):
    assert outcome(read, json.dumps(tree), name)


@pytest.mark.parametrize("kind", ["pdf", "docx", "history", "yaml"])
@given(place=st.floats(0, 1), junk=st.binary(max_size=8), cut=st.integers(0, 8))
def test_any_damage(read, kind, place, junk, cut):
    data = sample(kind)
    start = int(place * len(data))
    assert outcome(read, data[:start] + junk + data[start + cut :])
