"""The line under the person's name, against what they have been and done."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import filterfalse

from domain.dates import YEAR
from domain.demands import degree_levels
from domain.posting import Posting
from domain.resume import Resume
from language.counting import listed, sentences
from language.safe_edits import is_unchanged
from language.terms import aliases, is_everyday_name, mentions
from language.words import is_acronym, is_quoted
from validators.rule import rule
from validators.truth.application_line import is_application
from validators.truth.claim import papers, quoted
from validators.truth.courses import is_a_course, names_a_course
from validators.truth.credentials_held import credentials_held, is_qualified_by
from validators.truth.figure import Figure, figures
from validators.truth.job_names import titles_held
from validators.truth.named_skills import is_doubtful
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name, parse, runs
from validators.truth.resume_lines import own_lines, same_words, share_told
from validators.truth.source import source
from validators.truth.tenure import is_tenure, tenure_fault
from validators.truth.vocabulary import implied_by, pattern

_RANKS = ("ranks", "title ranks")
_PERSON_ENDINGS = ("er", "or", "ist", "ian", "ant", "man")
_PART = re.compile(r"[^|•·,;]+")
_AIM = re.compile(r"\b(?:seek|look(?:ing)? (?:for|to)|aspir|aim|mov(?:e|ing) into|toward)", re.I)
_GRADE_LICENCE = re.compile(r"\b(journey(?:man|woman|person)|master)(?:['’]s)? licen[cs]e\b", re.I)
_QUALIFIED = re.compile(r"\b([A-Z]{3,})[- ](?i:qualified|certified) (?=\w)")
_SERVICE = re.compile(
    r"(?: (?:and|&) [\w-]+)? (?:support|development|coaching|training|liaison|relations)"
    r"(?= *(?:$|[|,&]|and ))",
    re.I,
)


@rule("headline-held", "truth")
def headline_held(
    text: str,
    resume: Resume,
    today: date,
    posting: Posting | None = None,
    delivered: Sequence[str] = (),
) -> Iterator[str]:
    """A headline gives a title that the person has held, or the plain name of their trade, with
    specialities that the resume shows, and no seniority that they never had. Their own passes,
    and so does a credential that they hold.

    Bad: "Senior Financial Analyst", from a Data Analyst
    Good: "Data Analyst with restaurant P&L experience"
    """
    if not text.strip() or is_unchanged(text, resume.headline):
        return
    if posting and is_application(text, posting):
        return
    headline = parse(_less_credentials(text, resume))
    for role in _roles(headline, resume, posting):
        if not _is_held(headline.span(role), role, resume, posting):
            titles = [quoted(t) for t in dict.fromkeys(p.title for p in resume.history)][:4]
            yield f"{headline.quote(role)} is no title held; the resume has {listed(titles)}"
    yield from _unshown(headline, resume, delivered)
    yield from _numbers(headline, resume, today)


def _less_credentials(text: str, resume: Resume) -> str:
    """A part that is only credentials in hand gives way to a name that claims nothing."""
    held = set(credentials_held(resume))

    def is_held(part: str) -> bool:
        first, *rest = re.split(" (?:and|&) ", part.strip().lower())
        earned = first.partition(" ")[0]
        return first in held and all(held & {each, f"{earned} {each}"} for each in rest)

    def plain(part: re.Match[str]) -> str:
        return " professional " if is_held(part[0]) or _is_ticketed(part[0], resume) else part[0]

    text = _PART.sub(plain, text.replace(" / ", ", "))
    return _QUALIFIED.sub(lambda said: "" if is_qualified_by(said[1], resume) else said[0], text)


def _is_ticketed(name: str, resume: Resume) -> bool:
    """A "Forklift Driver" has a certificate for the machine, and has used it in a job."""
    role = parse(name)
    machine = role.words[:-1]
    if not machine or role.words[-1].lower not in ("driver", "operator"):
        return False
    tickets = (each for each in resume.texts_of("certificates") if not is_doubtful(each))
    jobs = (fact.text for position in resume.history for fact in position.facts)
    return all(word.written_in("machines") for word in machine) and all(
        any(source(line).names(role).issuperset(machine) for line in lines)
        for lines in (tickets, jobs)
    )


def _roles(headline: ParsedText, resume: Resume, posting: Posting | None) -> Iterator[Words]:
    """Each phrase that calls the person something, up to the word that does."""
    skills = "\n".join(
        (*resume.texts_of("skills"), *(c for p in resume.history for c in p.context))
    )
    sought = (posting and posting.title) or ""
    for phrase in headline.phrases:
        words = [word for word in content(phrase) if not _is_filler(word)]
        people = [word for word in words if _names_a_person(word)]
        if not people or _is_served(people[-1], headline):
            continue
        role = [word for word in words if word.index <= people[-1].index]
        head, name = role[-1], headline.span(role)
        is_title = head.written_in("ranks", "other trades", "staff") or mentions(sought, head.text)
        # `Docker` and `customer service` only look like people.
        is_thing = head is not words[-1] or is_quoted(name, "\n".join(_lines(resume)))
        is_skill = is_quoted(name, skills) and not head.written_in("ranks")
        opens = head is words[-1] and phrase is headline.phrases[0]
        is_studied = head is words[-1] and _is_only_studied(name, role, resume)
        if opens or is_studied or ((is_title or not is_thing) and not is_skill):
            yield role


def _is_only_studied(name: str, role: Words, resume: Resume) -> bool:
    """A "Data Scientist bootcamp" makes no data scientist. A course on Docker shows Docker."""
    head = role[-1]
    is_a_tool = is_everyday_name(head.text) or aliases(head.text) or implied_by([head.stem])
    if (is_a_tool and not head.written_in("professions")) or role[0].written_in("makers"):
        return False
    having = [own for own in own_lines(resume) if is_quoted(name, own.text)]
    courses = [
        own
        for own in having
        if own.kind not in ("job", "summary") and (names_a_course(own.text) or is_a_course(own))
    ]
    return bool(having) and having == courses


def _is_served(person: Word, headline: ParsedText) -> bool:
    """After the title, `Chief Executive and Board Support` says for whom the work is done."""
    return "|" in headline.text[: person.start] and bool(_SERVICE.match(headline.text, person.end))


def _is_filler(word: Word) -> bool:
    """Praise and links, which name neither a title nor a skill."""
    is_filler = word.stem_in("summary words") or word.lower in ("former", "formerly", "turned")
    return is_filler and not word.written_in("other trades")


def _names_a_person(word: Word) -> bool:
    by_ending = word.lower.endswith(_PERSON_ENDINGS) and not word.stem_in("not people", "served")
    return by_ending or word.written_in("ranks", "other trades", "plain trades")


def _is_held(name: str, role: Words, resume: Resume, posting: Posting | None) -> bool:
    head = role[-1]
    ranks = {word.stem for word in role if word.written_in(*_RANKS)}
    is_sought = bool(posting and mentions(posting.title or "", name)) and len(role) > 1
    if head.written_in("plain trades") and not ranks and not is_sought:
        return True
    if any(same_words(name, each) for each in sentences(resume.summary)):
        return True
    text = parse(name)
    for title, work in _titles(resume):
        own = source(title)
        # The rest of a title that the posting asks for cannot be pieced together from bullets,
        # but for a tradesperson's speciality.
        is_fixed = is_sought and not any(w.written_in("grades of a trade") for w in own.words[:1])
        shown = (own if is_fixed else source(title, work)).backs(text)
        has_head = text.words[-1] in own.names(text) or _is_trade_of(head, title)
        is_shown = all(word in shown for word in text.content[:-1]) or _is_licensed(text, resume)
        if has_head and is_shown and ranks <= own.stems and not _is_understudy(title, role):
            return True
    return False


def _is_licensed(role: ParsedText, resume: Resume) -> bool:
    """Whether all before the last word is the short name of a licence in hand: "Class A CDL"."""
    licence = role.words[:-1]
    return any(is_acronym(word.text) for word in licence) and any(
        source(line).spells(role).issuperset(licence)
        for line in (*_finished(resume.texts_of("certificates")), *papers(resume))
    )


def _titles(resume: Resume) -> Iterator[tuple[str, str]]:
    """What the resume calls the person, each with the work that goes with it."""
    for position in resume.history:
        yield from ((title, position.evidence) for title in titles_held(position, resume))
    yield from ((title, "") for title in _ranks_with_trade(resume))
    opening = "".join(sentences(resume.summary)[:1])
    yield resume.headline, "" if _AIM.search(opening) else opening
    yield from _licensed_grades(resume)
    yield from ((parse(resume.summary).span(p), "") for p in parse(resume.summary).phrases[:1])
    diplomas = filterfalse(names_a_course, _finished(resume.texts_of("certificates")))
    yield from ((line, "") for line in diplomas if pattern("earned").search(line))
    yield resume.contact.name.partition(",")[2], ""


def _ranks_with_trade(resume: Resume) -> Iterator[str]:
    """A "Journeyman" with an electrician's licence is a Journeyman Electrician."""
    named = (word for line in papers(resume) for word in parse(line).content)
    trades = [
        w.text for w in named if w.lower.endswith(("ian", "er", "ist")) and _names_a_person(w)
    ]
    for title in (position.title for position in resume.history):
        if all(word.written_in("grades of a trade") for word in parse(title).words):
            yield from (f"{title} {trade}" for trade in trades if title)


def _licensed_grades(resume: Resume) -> Iterator[tuple[str, str]]:
    """A "Plumber" who writes "Texas journeyman license" is a Journeyman Plumber."""
    work = "\n".join(position.evidence for position in resume.history)
    for line in (*sentences(resume.summary), *papers(resume)):
        found = _GRADE_LICENCE.search(line)
        is_held = found and not (is_doubtful(line) or _AIM.search(line))
        if found and is_held and len(resume.headline.split()) == 1:
            yield f"{found[1]} {resume.headline}", f"{line}\n{work}"


def _is_trade_of(head: Word, title: str) -> bool:
    """A Marketing Manager is a marketer. An Accounting Clerk is no accountant."""
    words = parse(title).content
    leads = any(word.written_in("ranks") for word in words[-1:])
    field = any(word.lower == re.sub("er$", "ing", head.lower) for word in words)
    return leads and field and not head.written_in("ranks")


def _is_understudy(title: str, role: Words) -> bool:
    lists = ("understudies", "junior ranks") if role[-1].written_in("ranks") else ("understudies",)
    said = {word.lower for word in role}
    return any(w.written_in(*lists) and w.lower not in said for w in parse(title).words)


def _unshown(headline: ParsedText, resume: Resume, delivered: Sequence[str]) -> Iterator[str]:
    lines = _lines(resume)
    is_studying = pattern("unfinished").search(headline.text) or any(
        word.written_in("scholars") and word.lower not in ("graduate", "grad")
        for word in headline.words
    )
    diplomas = resume.texts_of("education", "certificates")
    if not is_studying:
        unfinished = set(diplomas) - set(_finished(diplomas))
        lines = [line for line in lines if line not in unfinished]
        diplomas = tuple(_finished(diplomas))
    known = source(*lines)
    named = known.names(headline)
    # The delivered bullets have passed the rules, so their name for the work is the resume's too.
    backed = known.backs(headline) | source(*delivered).spells(headline)

    def is_new(word: Word) -> bool:
        if word.written_in("scholars"):
            return word not in named and not set(diplomas) & set(resume.texts_of("education"))
        if word.written_in("earned") and word.lower != "certified":
            return word.lower not in {each.lower for each in known.words}
        if word.lower == "english" and is_quoted("bilingual", headline.text):
            return not any(is_quoted("bilingual", x) or is_quoted("fluent", x) for x in lines)
        if word.written_in("plain trades", "skill groups") or _is_filler(word):
            return False
        if word.written_in(*_RANKS, "other trades") or (is_name(word) and not word.text.istitle()):
            return word not in named
        return word.role == "specific" and word not in backed

    for words in runs([word for word in headline.content if is_new(word)]):
        yield f"{headline.quote(words)} is not shown by the resume"
    held = degree_levels("\n".join((*diplomas, resume.headline, resume.contact.name)))
    if max(degree_levels(headline.text), default=0) > max(held, default=0):
        yield f"{quoted(headline.text)} names a higher degree than any in the resume"


def _numbers(headline: ParsedText, resume: Resume, today: date) -> Iterator[str]:
    for figure in figures(headline):
        said = headline.span([figure.word, *headline.after(figure.word)])
        if is_tenure(figure):
            fault = tenure_fault(figure, resume.positions, today)
            yield from filter(None, [fault])
        elif _is_in_a_name(figure.word, headline, resume) or _dates_a_line(figure, resume):
            continue
        elif not any(is_quoted(said, line) and figure.word.text in line for line in _lines(resume)):
            yield f"{quoted(said)} is not in the resume"


def _dates_a_line(year: Figure, resume: Resume) -> bool:
    """`2024 Officer of the Year`, from `Officer of the Year, 2024`."""
    said = next(each for each in _PART.finditer(year.line.text) if each.end() >= year.word.end)[0]
    own = (each for line in _lines(resume) for each in sentences(line))
    dated = (each for each in own if YEAR.findall(each) == [year.word.text])
    return any(share_told(said, [each]) == 1 for each in dated)


def _is_in_a_name(number: Word, headline: ParsedText, resume: Resume) -> bool:
    """As in "Microsoft 365" and "Level 2"."""
    name = headline.span([*content(headline.before(number)), number])
    return name != number.text and any(
        is_quoted(name, line) or (mentions(line, name) and number.text in line)
        for line in _lines(resume)
    )


def _lines(resume: Resume) -> list[str]:
    jobs = (line for position in resume.positions for line in position.evidence.splitlines())
    entries = (entry for section in resume.sections for entry in section.entries)
    others = (text for entry in entries for text in entry.texts)
    titles = (title for position in resume.positions for title in titles_held(position, resume))
    letters = resume.contact.name.partition(",")[2]
    return [letters, resume.headline, resume.summary, *titles, *jobs, *others]


def _finished(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not pattern("unfinished").search(line)]
