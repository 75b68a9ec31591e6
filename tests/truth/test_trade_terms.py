import re

import pytest

from language.trade_terms import entry_lines, terms_in
from training.careers import careers


def is_shown(name, line):
    return any(found.term.is_shown_by(line) for found in terms_in(name))


@pytest.mark.parametrize(
    ("name", "line", "shown"),
    [
        ("FCAW", "MIG and flux core on frames", True),
        ("skip tracing", "Found people who had moved", True),
        ("skip tracing", "Found people a table", False),
        ("additional living expense", "Handled ALE claims", True),
        ("additional living expense", "Poured ale", False),
        ("physical therapy", "Cashier (PT)", False),
    ],
)
def test_a_term_is_shown_by_another_name_or_by_the_work(name, line, shown):
    assert is_shown(name, line) is shown


def test_every_entry_is_names_and_then_tellings():
    entry = re.compile(r"[^=|]+( = [^=]+)?")
    assert [line for line in entry_lines() if not entry.fullmatch(line)] == []


def test_every_training_career_can_be_read():
    rewrites = [rewrite for career in careers() for rewrite in career.rewrites]
    assert len(rewrites) > 10_000
    assert [each.template for each in rewrites if {"{", "}"} & set(each.worded({}).text)] == []
