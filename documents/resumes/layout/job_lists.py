"""Text that stands apart below a list of bare headers is not the last job's for being nearest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.header import named_parts, read_header
from documents.resumes.layout.template import Group
from documents.resumes.layout.unclear_jobs import unclear_group
from documents.resumes.layout.vocabulary import known, words

_NOW = re.compile(
    r"(?:I(?: am|['’]m)? )?(?:currently|presently|now|at present|at the moment"
    r"|(?:in )?(?:my |the )?(?:current|present) (?:role|job|post|position|duties))\b",
    re.I,
)
_EARLIER = re.compile(r"\b(?:previous(?:ly)?|former(?:ly)?|earlier|before th(?:at|is))\b", re.I)


def with_text_placed(groups: Sequence[Group]) -> Iterator[Group]:
    """Each paragraph goes to the job that it points to, or else stands as an entry of its own."""
    run: list[Group] = []
    for group in groups:
        if run and not _is_listed_below(group, run[-1]):
            yield from run
            run = []
        run.append(group)
        if len(run) > 1 and _stands_apart(group.body):
            yield from _shared_out(run)
            run = []
    yield from run


def _is_listed_below(group: Group, above: Group) -> bool:
    """Titles at one employer are no such list: they share what is below them."""
    if above.body or group.header[0].spaced or len(group.header) + len(above.header) > 2:
        return False
    employers = _employer_of(group), _employer_of(above)
    return all(employers) and employers[0] != employers[1]


def _stands_apart(body: Sequence[Block]) -> bool:
    """A list under `At the bank I:` is returned to its job with that line."""
    return bool(body) and body[0].spaced and not (body[0].bullet or body[0].text.endswith(":"))


def _shared_out(run: Sequence[Group]) -> list[Group]:
    body = run[-1].body
    jobs = [replace(group, body=[]) for group in run]
    starts = [at for at, line in enumerate(body) if line.spaced and not line.bullet]
    strays = []
    for start, stop in pairwise([*starts, len(body)]):
        if owner := _owner(body[start].plain, jobs):
            owner.body += body[start:stop]
        else:
            strays.append(unclear_group(body[start:stop]))
    return [*jobs, *strays]


def _owner(text: str, jobs: Sequence[Group]) -> Group | None:
    said = set(words(" ".join(word for word in text.split() if not word.islower())))
    owners = [job for job in jobs if _employer_of(job) in said]
    if _NOW.match(text):
        if _EARLIER.search(text):
            return None
        owners += (j for j in jobs if read_header(j.header).period.current and j not in owners)
    return owners[0] if len(owners) == 1 else None


def _employer_of(group: Group) -> str:
    """The first word that tells the employer from others, if the header names one."""
    names = named_parts(read_header(group.header))
    if len(names) < 2:
        return ""
    found = words(min(reversed(names[:2]), key=lambda name: name.score).text)
    telling = (word for word in found if len(word) > 3 and word not in known("employers"))
    return next(telling, " ".join(found))
