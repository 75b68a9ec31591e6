"""What people add at the foot of the page, with no heading of its own."""

import re
from collections.abc import Sequence
from itertools import takewhile

from documents.formats.blocks import Block
from documents.formats.wrapping import is_labelled
from documents.resumes.layout.heading_words import is_stock
from documents.resumes.layout.headings import Part
from documents.resumes.layout.lines import header_dates, is_label, is_sentence, labelled
from documents.resumes.layout.periods import YEAR
from documents.resumes.layout.vocabulary import mentions
from domain.resume import PAPERS

UNPLACED = "Additional Information"
OF_REFERENCES = re.compile(
    r"(?i)(?:^|\. )(?:\w+ ){0,2}ref(?:erences?|erees|s)\b[^.]{0,30}\b(?:request|available|provided)"
    r"|can (?:give|provide|supply) references"
)
_PERSONAL = re.compile(
    r"(?i)^(?:outside (?:of )?work|in my (?:spare|free) time|hobbies|notice period|also:"
    r"|(?:I am )?available )"
)
_OF_THE_PERSON = re.compile(
    r"(?i)(?:certificates|qualifications|tickets|education|languages|interests)\b"
    r"|(?:I )?(?:also )?(?:speak|fluent|(?:have|hold) (?:my own|a (?:full|clean|valid)))\b"
    r"|(?:(?:full|clean|valid|UK|driving|driver'?s),? ){1,4}licen[cs]e"
    r"|(?:I am |I'm )?(?:looking for|happy to|willing to|open to)\b"
)
_FIRST_PERSON = re.compile(r"(?:^|\. )(?:I|My)\b")
_LISTS = (*PAPERS, "languages", "skills")
_OPEN_TO_ANYTHING = ("top", "summary", "other", "references", "contact", "limitations")


def take_closing_lines(last: Part) -> list[Block]:
    """Removes them from the last section, where they would pass for part of a school or a job."""
    if last.kind in _OPEN_TO_ANYTHING:
        return []
    closing = list(takewhile(lambda line: _closes(line, last.kind), reversed(last.blocks[1:])))
    if last.kind == "experience":
        job = last.blocks[1 : len(last.blocks) - len(closing)]
        closing += _labelled_lines(job) or _paragraphs_below_bullets(job) or _off_the_job(job)
    elif last.kind in _LISTS and _ends_on_a_remark(last.blocks[: len(last.blocks) - len(closing)]):
        closing.append(last.blocks[-len(closing) - 1])
    del last.blocks[len(last.blocks) - len(closing) :]
    return closing[::-1]


def _ends_on_a_remark(lines: Sequence[Block]) -> bool:
    """A list with no gaps, then a gap, and a sentence that is no item of such a list."""
    if len(lines) < 2 or any(line.spaced for line in lines[1:-1]):
        return False
    text = lines[-1].text
    is_item = any(mentions(text, name) for name in ("schools", "degrees", "education"))
    is_told = text.endswith(".") and is_sentence(text) and not lines[-2].text.endswith(".")
    is_apart = lines[-1].spaced and not (lines[-1].bullet or is_labelled(text))
    return is_told and is_apart and not (is_item or YEAR.search(text))


def _labelled_lines(lines: Sequence[Block]) -> list[Block]:
    """A last run such as `Languages: Welsh`, from its foot up. One label must be no job's own."""
    run = list(takewhile(lambda line: not line.bullet and is_labelled(line.text), reversed(lines)))
    while run and (is_label(labelled(run[-1].text)[0]) or not run[-1].spaced):
        run.pop()
    labels = (labelled(line.text)[0] for line in run)
    return run if any(is_stock(label) and not is_label(label) for label in labels) else []


def _paragraphs_below_bullets(lines: Sequence[Block]) -> list[Block]:
    """Those that stand apart below the last job's list, from the foot up, if it has no others."""
    run = list(takewhile(lambda line: not line.bullet, reversed(lines)))
    if len(run) in (0, len(lines)) or any(map(header_dates, run)):
        return []
    are_apart = all(b.spaced and is_sentence(b.text) and not labelled(b.text)[0] for b in run)
    return run if are_apart and len(run) > 1 else []


def _off_the_job(lines: Sequence[Block]) -> list[Block]:
    """From the foot up to a paragraph that stands apart and opens on the person, not the job."""
    run = list(takewhile(lambda line: not (line.bullet or _is_a_stay(line)), reversed(lines)))
    # The first paragraph below a header is that job's, whatever it says.
    is_headed = len(run) == len(lines) or not lines[-len(run) - 1].bullet
    free = run[:-1] if is_headed else run
    apart = [n for n, line in enumerate(free, 1) if line.spaced and _OF_THE_PERSON.match(line.text)]
    return free[: max(apart, default=0)]


def _is_a_stay(line: Block) -> bool:
    dated = header_dates(line)
    return dated is not None and (dated.is_range or not is_sentence(line.text))


def _closes(line: Block, kind: str) -> bool:
    if line.bullet or not line.spaced:
        return False
    if OF_REFERENCES.search(line.text) or (_PERSONAL.match(line.text) and kind != "interests"):
        return True
    is_of_study = any(mentions(line.text, name) for name in ("schools", "degrees", "education"))
    return kind in PAPERS and bool(_FIRST_PERSON.search(line.text)) and not is_of_study
