"""Traces a claim about the person to the resume."""

import re
from collections.abc import Iterator
from dataclasses import replace

from domain.resume import Position, lines_of
from domain.violations import Violation, untruths
from language.terms import mentions
from language.verbs import is_past_action
from language.word_lists import has_entry
from language.words import is_acronym
from validators.letter.courses import (
    STUDYING,
    claims_a_degree_early,
    is_a_course_under_way,
    is_a_student,
)
from validators.letter.grounds import Grounds
from validators.letter.inventions import letter_invents_nothing
from validators.letter.stories import unheld, unled, untold
from validators.letter.topics import is_general
from validators.letter.words import (
    COUNTS,
    ITEM_END,
    WORDS,
    as_abbreviated,
    is_close,
    letter_wording,
    lines_behind,
    one_of,
    telling_words,
)
from validators.truth import hear_statement
from validators.truth.attribution import misplaced
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.first_person import impersonal
from validators.truth.parsed_text import ParsedText, Word, is_name, parse
from validators.truth.source import Source, source
from validators.truth.tenure import is_tenure, tenure_fault

_MOST_REWORDED = 1
_LEAD_IN = re.compile(
    r"^(?:(?:Before (?:that|then)|Earlier(?: in my career)?|Previously|Most recently|Today|Now"
    r"|Currently|For example|In addition|Alongside (?:that|this)|Since then|There"
    r"|In (?:that|this|the same) (?:role|job)),? )+(?=I\b|at\b|as\b|in\b|my\b)",
    re.IGNORECASE,
)
_SAME_JOB = re.compile(r"^(?:I also|In (?:that|this|the same) (?:role|job))\b|\b[Tt]here\b")
_DEALINGS = re.compile(r"^(?:Your?|One of your)\b.*\bme\b")
_WERE = re.compile(rf"(?i)^(?:although |though )?(?:our|my|the) {one_of('served')} (?:were|are) ")
"""As in "Our patients were animals", which borrows the employer's word and claims only animals."""
_NOW = re.compile(r"\b(?:currently|today|now|at present|(?<!before )my current)\b", re.IGNORECASE)
_UNDER_WAY = re.compile(
    r"\bI (?:expect to|will|am due to) (?:finish|complete|graduate (?:with|from|(?=in\b))) ?(.+)"
)
_AND_HOLDS = re.compile(r", and I |,? and (?:currently |already )?(?=hold |have )")
_FOR_MYSELF = re.compile(r"\b(work(?:ed|ing)?) for myself( for \w+ years)?(?=,| and | as |$)")
_FIRSTHAND = re.compile(r"(?<! by)(?<! for) myself\b")
_ONE_DEED = re.compile(r"(?i)\d|^\w+ an? |\b(?:with|team|co-|help|assist|support)")
"""Of routine work, "myself" says that it was done at first hand. Of these, it takes credit."""
_AND_A_HALF = re.compile(r"\b(\w+) (?:year and a half|and a half years)\b")
_MONTHS = re.compile(r"\b(1[2-9]|[2-9]\d) months(?= (?:as|at|in|on|with)\b)")
_IN_FIGURES = re.compile(r"\b\d\d?/(?P<year>\d{4})\b")
_TITLE = re.compile(r"\b[A-Z]\w+(?: [A-Z]\w+)+")
_INITIALS = re.compile(r"\b[A-Z]{3,}(?:-[A-Z]+)?\b")


def hear_claim(
    claim: str, grounds: Grounds, job: Position | None
) -> tuple[list[Violation], list[str]]:
    """The resume's own truth rules on a claim, and the lines that it rests on."""
    if parts := _course_and_the_rest(claim, grounds):
        first, second = (hear_claim(part, grounds, job) for part in parts)
        return first[0] + second[0], first[1] + second[1]
    deed, so, lesson = claim.rpartition(", so ")
    is_known = lesson.startswith(("I know ", "I understand ", "I have seen "))
    evidence = grounds.own if is_known else source(deed)
    if so and is_general(lesson, evidence, grounds):
        claim = deed
    heard = [_hear(*reading, job) for reading in _readings(claim, grounds)]
    return next((each for each in heard if not each[0]), heard[0])


def _course_and_the_rest(claim: str, grounds: Grounds) -> tuple[str, str] | None:
    """They are heard apart, as "expected" is the course's alone."""
    held, ahead, course = claim.rpartition(" and expect to ")
    if ahead and not is_a_course_under_way(claim, grounds):
        return held.rstrip(","), f"I expect to {course}"
    course, *held_too = _AND_HOLDS.split(claim, maxsplit=1)
    return (course, f"I {held_too[0]}") if held_too and _UNDER_WAY.match(course) else None


def _readings(claim: str, grounds: Grounds) -> list[tuple[str, Grounds]]:
    """For one who worked at Acme and at Acme Pharmacy, "Acme" is either, unless a title tells."""
    resume = grounds.resume
    for name in (p.company for p in resume.positions if p.company.isupper()):
        claim = claim.replace(name.title(), name)
    named = job_named(claim, grounds)
    longer = [p for p in resume.positions if named and p.company.startswith(f"{named.company} ")]
    if not (named and longer) or any(p.company in claim for p in longer):
        return [(claim, grounds)]
    if mentions(claim, named.title):
        others = tuple(p for p in resume.positions if p not in longer)
        return [(claim, replace(grounds, resume=resume.replace(positions=others)))]
    return [(claim.replace(named.company, p.company), grounds) for p in (named, *longer)]


def _hear(claim: str, grounds: Grounds, job: Position | None) -> tuple[list[Violation], list[str]]:
    claim = _less_myself(claim, grounds)
    # The reviewer lets "for myself" by, and a claim as bare as "I grew revenue".
    is_bare = len(parse(claim).content) < 3 and not re.search(r"used to|:$", claim)
    if "myself" in claim or is_bare or _is_as_listed(claim, grounds):
        grounds = replace(grounds, models=replace(grounds.models, reviewer=None))
    if is_a_course_under_way(claim, grounds):
        claim = STUDYING.sub(r"\g<course>, expected \g<due>", claim).rstrip()
    elif is_a_student(claim, grounds):
        claim += ", expected"
    claim = _WERE.sub("worked with ", claim)
    claim = as_abbreviated(_spelled_out(claim, grounds), grounds.own)
    claim = _in_years(_less_its_month(claim, grounds), grounds.own)
    resume, said = grounds.resume, _UNDER_WAY.sub(r"\1, expected", _LEAD_IN.sub("", claim))
    said = re.sub(r"^((?:[Aa]t|[Aa]s) [^,]+?) I\b", r"\1, I", re.sub(r"^[Mm]y ", "", said))
    said = f"{said[:1].upper()}{said[1:]}."
    ruling = hear_statement(said, resume, grounds.today, grounds.posting, grounds.models)
    near = source(*lines_behind(claim, grounds.own_lines))
    named = job_named(claim, grounds)
    there = (*lines_of(named.facts), *named.context) if named else grounds.own_lines
    faults = [*untold(parse(claim), near, grounds.own), *unled(claim, there)]
    faults += unheld(parse(claim), grounds)
    if grounds.is_news_of_theirs(claim):
        faults.append(f"{quoted(claim)} is what the posting says of the employer")
    if claims_a_degree_early(claim, grounds):
        faults.append(f"{quoted(claim)} tells of a degree that is still under way")
    if met := _DEALINGS.search(claim):
        faults.append(f"{quoted(met[0])} tells of dealings with the employer")
    if job and job.company and not named and _SAME_JOB.search(claim):
        faults += misplaced(f"At {job.company}, {impersonal(said).lower()}", resume)
    latest = next((x for x in claim.split(", but ") if named and named.company in x), claim)
    if named and not named.period.current and _NOW.search(latest.partition(",")[0]):
        faults.append(f"the job at {named.company} has ended")
    if "my current" in claim.lower() and not any(p.period.current for p in resume.positions):
        faults.append("the resume has no current job")
    violations = [*untruths(ruling.violations), *map(letter_invents_nothing.violation, faults)]
    violations += _not_the_resumes(parse(claim), near, grounds)
    lines = lines_behind(claim, grounds.cited_lines)
    return violations, lines or [f.text for f in ruling.facts if f.text in grounds.cited_lines]


def job_named(claim: str, grounds: Grounds) -> Position | None:
    named = [p for p in grounds.resume.history if p.company and p.company in claim]
    return max(named, key=lambda position: claim.rfind(position.company), default=None)


def _is_as_listed(claim: str, grounds: Grounds) -> bool:
    """Whether each thing that it says is held is one line of a section, in that line's words."""
    lines = [source(text) for entry in grounds.resume.entries for text in entry.texts]
    items = map(parse, ITEM_END.split(claim.removeprefix("I hold ")))
    return claim.startswith("I hold ") and all(
        any(line.spells(item).issuperset((*item.content, *item.numbers)) for line in lines)
        for item in items
    )


def _less_myself(claim: str, grounds: Grounds) -> str:
    """Of the self-employed, "for myself" names that job, and "myself" takes nobody's credit."""
    line = "".join(lines_behind(claim, grounds.own_lines)[:1])
    if re.search(r"\b[Aa]s an?(?: \w+){1,2} myself\b", claim) or not _ONE_DEED.search(line):
        claim = _FIRSTHAND.sub("", claim, count=1)
    jobs = (p for p in grounds.resume.positions if has_entry(WORDS, p.name, "self-employed"))
    if "myself" not in claim or not (job := next(jobs, None)):
        return claim
    years = filter(is_tenure, figures(parse(claim)))
    if any(tenure_fault(each, [job], grounds.today) for each in years):
        return claim
    place = f"at {job.company}" if job.company else f"as {job.title}"
    claim = _FOR_MYSELF.sub(lambda said: f"{said[1]}{said[2] or ''} {place}", claim)
    return _FIRSTHAND.sub("", claim) if line in lines_of(job.facts) else claim


def _spelled_out(claim: str, grounds: Grounds) -> str:
    """The reviewer is not shown "National Professional Qualification" for a claim to the "NPQ"."""
    awards = _TITLE.findall("\n".join(grounds.resume.texts_of("education", "certificates")))
    by_capitals = {"".join(filter(str.isupper, name)): name for name in awards}

    def in_full(short: re.Match[str]) -> str:
        is_written = re.search(rf"\b{short[0]}\b", grounds.own.text)
        return short[0] if is_written else by_capitals.get(short[0].replace("-", ""), short[0])

    return _INITIALS.sub(in_full, claim)


def _less_its_month(claim: str, grounds: Grounds) -> str:
    """The 10 of "10/2027" counts nothing, so it goes if the line retold has that date."""
    line = "".join(lines_behind(_IN_FIGURES.sub("", claim), grounds.own_lines)[:1])
    dates = {each[0] for each in _IN_FIGURES.finditer(line)}
    return _IN_FIGURES.sub(lambda said: said["year"] if said[0] in dates else said[0], claim)


def _in_years(claim: str, own: Source) -> str:
    """ "A year and a half" and "18 months at Acme" are checked against the dates, as years are."""

    def halves(span: re.Match[str]) -> str:
        whole = COUNTS.get(span[1].lower())
        return f"{whole}.5 years" if whole and span[0] not in own.text else span[0]

    def months(span: re.Match[str]) -> str:
        return span[0] if span[0] in own.text else f"{int(span[1]) / 12:.1f} years"

    return _MONTHS.sub(months, _AND_A_HALF.sub(halves, claim))


def _is_only_denied(word: Word, own: Source) -> bool:
    """As "sterile" is, in a resume that has only "non-sterile"."""
    uses = (line.previous(w) for line in own.lines for w in line.words if w.stem == word.stem)
    return set(uses) == {"non"}


def _not_the_resumes(claim: ParsedText, near: Source, grounds: Grounds) -> Iterator[Violation]:
    """A summary may use a word or two of its own. In a letter, those are where a story begins.

    The reviewing model tells those from another wording, so where it is at hand it may let one
    by. It was taught on whole sentences about work, and is trusted with no others, nor with a name.
    """
    telling, named = telling_words(claim, "neutral"), grounds.own.names(claim)
    specific = [word for word in telling if word.role == "specific" or is_acronym(word.text)]
    is_anchored = bool(named.intersection(specific) or claim.numbers)
    is_near = not grounds.own.backs(claim).isdisjoint(telling)
    is_whole = specific and (is_anchored or (is_near and "I" in claim.text.split()))
    is_plain = is_whole and not has_entry(WORDS, claim.text, "unreviewed")
    is_reviewed = grounds.models.reviewer and is_plain
    spelled = named | grounds.workplaces.spells(claim)
    backed = spelled | near.backs(claim)

    new = [w for w in specific if not (w in backed or w.stem_in("summary words"))]
    new = [w for w in new if not (is_past_action(w.lower) or is_close(w, near, grounds.models))]
    if is_reviewed and len(set(new) - grounds.own.backs(claim)) <= _MOST_REWORDED:
        new = []
    new += (w for w in specific if is_name(w) and w not in spelled)
    new += (w for w in specific if claim.previous(w) != "non" and _is_only_denied(w, grounds.own))
    yield from letter_wording(claim, [word for word in specific if word in new], "resume")
    is_a_phrase = len(named.intersection(claim.content)) > 1 or has_entry(WORDS, claim.text, "ties")
    is_plainly_theirs = telling and is_a_phrase and backed.issuperset(telling) and not specific
    if not (is_reviewed or is_anchored or is_plainly_theirs):
        yield letter_wording.violation(f"{quoted(claim.text)} tells nothing that the resume has")
