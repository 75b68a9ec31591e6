from datetime import date

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.truth import CASES, Career
from domain.resume import Fact, Position, Resume
from domain.violations import untruths
from language.quantities import derivations, quantities
from validators.truth import check_bullet, check_summary, find_evidence

POSITIONS = [
    job.position
    for path in sorted(CASES.glob("tuned/*.json"))
    for job in Career.model_validate_json(path.read_bytes()).positions
]
FACTS = [(position, fact) for position in POSITIONS for fact in position.facts]
WORDS = sorted({word for _, fact in FACTS for word in fact.text.split()})
any_text = st.text() | st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join)


def broken(text, cited, position):
    return untruths(check_bullet(text, cited, position, Resume(positions=(position,))))


@given(any_text.filter(str.strip))
def test_any_text_passes_against_itself(text):
    fact = Fact(text=text)
    assert broken(text, [fact], Position(title="Clerk", facts=(fact,))) == ()


def test_any_two_facts_pass_when_joined():
    for position in POSITIONS:
        first, second = position.facts[:2]
        text = f"{first.text.rstrip('.')}; {second.text[0].lower()}{second.text[1:]}."
        assert broken(text, [first, second], position) == (), text


@settings(max_examples=20)  # Each example changes dozens of numbers.
@given(st.integers(2, 999))
def test_changing_any_quantity_to_an_unrelated_one_fails(number):
    for position, fact in FACTS[number % 7 :: 7]:
        known = [*quantities(fact.text), *(each.result for each in derivations(fact.text))]
        for old in quantities(fact.text):
            digits = old.text.strip("$%kKM+").split(" ")[0]
            text = fact.text[: old.start] + fact.text[old.start :].replace(digits, str(number), 1)
            new = next(each for each in quantities(text) if each.end > old.start)
            if all(abs(new.value - each.value) > 0.3 * each.value for each in known):
                assert broken(text, [fact], position), text


@given(any_text, st.sampled_from(FACTS))
def test_no_text_crashes_a_rule_and_every_message_says_something(text, source):
    position, fact = source
    assume(text != fact.text)
    resume = Resume(positions=(position,), limitations=(text,))
    found = check_bullet(text, [fact, *find_evidence(text, position)], position, resume)
    found += check_summary(text, resume, date(2024, 6, 1), [fact.text])
    assert all(violation.message for violation in found)
