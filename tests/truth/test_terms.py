import pytest

from language.terms import mentions, occurrences


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Tuned Postgres", "PostgreSQL"),
        ("Ran bank reconciliations", "reconciliation"),
        ("Reconciled accounts", "reconciliation"),
        ("Wrote C, R and Go.", "Go"),
        ("Wrote C, R and Go.", "C"),
        ("Charted in the electronic health record", "EHR"),
        ("Followed the Uniform Plumbing Code", "UPC"),
        ("Followed the UPC", "Uniform Plumbing Code"),
        ("Optimised the colour process", "optimization"),
        ("Built ci/cd on aws", "AWS"),
        ("Health & safety lead", "health and safety"),
        ("Health and safety lead", "health and safety"),
        ("Health and safety lead", "Health & Safety"),
        ("Built on ASP.NET", ".NET"),
    ],
)
def test_a_term_is_found_under_its_other_spellings(text, term):
    assert mentions(text, term)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Wrote C++ and C#", "C"),
        ("Ran sales and training", "sales training"),
        ("Checked health. And safety came first", "health and safety"),
        ("Led R&D", "R"),
        ("Go-to-market plans that go well", "Go"),
        ("Wrote JavaScript", "Java"),
        ("Excelled at it", "Excel"),
        ("Excelled at it", "IT"),
        ("Managed key accounts", "accounting"),
        ("Scheduled all patients", "SAP"),
        ("Closed the project. Management agreed", "project management"),
        ("Reviewed pull requests", "public relations"),
        ("Anything", ""),
    ],
)
def test_a_lookalike_is_not_the_term(text, term):
    assert not mentions(text, term)


def test_each_mention_counts_once_whatever_its_spelling():
    assert occurrences("Microsoft Excel, Excel and MS Excel", "Excel") == 3
