"""Traces each clause of a letter to the resume or the posting. Courtesy needs neither."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, reduce
from pathlib import Path

from domain.letter import Basis, Sentence
from domain.posting import Posting
from domain.resume import Fact, Position, Resume, lines_of
from domain.violations import Violation, untruths
from language.counting import listed, sentences
from language.quantities import states
from language.stems import stem
from language.terms import mentions
from language.verbs import is_past_action
from language.word_lists import entries_in, has_entry, word_set
from validators.letter.clauses import Clause, clauses_of
from validators.rule import rule
from validators.truth import WORDS_ALONE, Models, hear_statement
from validators.truth.attribution import misplaced
from validators.truth.citations import facts_behind
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.first_person import impersonal
from validators.truth.parsed_text import ParsedText, Word, Words, is_name, parse, runs
from validators.truth.source import Source, source
from validators.truth.tenure import is_tenure
from validators.truth.vocabulary import pattern

WORDS = Path(__file__).with_name("words.txt")
RETURNING = "I am returning to work after a career break"
_LINES_SHOWN = 6
_SAME_WORD = 0.5
"""How close in meaning a word must be to one of the resume's, to stand for it."""
_LEAD_IN = re.compile(
    r"^(?:(?:Before (?:that|then)|Earlier(?: in my career)?|Previously|Most recently|Today|Now"
    r"|Currently|For example|In addition|Alongside (?:that|this)|Since then|There"
    r"|In (?:that|this|the same) (?:role|job)),? )+(?=I\b|at\b|as\b|in\b|my\b)",
    re.IGNORECASE,
)
_SAME_JOB = re.compile(r"^(?:I also|In (?:that|this|the same) (?:role|job))\b|\b[Tt]here\b")
_POINTS_BACK = re.compile(
    r"^(?:that|this|these|those|it|both|which|so)\b|\bthe same\b"
    r"|(?<!before )(?<!after )\b(?:that|this|these|those|it|them|both|all|each|so|one)"
    r"(?=$|,| (?:work|kind|sort|job|role|things?|skills?|tools?|experience|at|for|in|since|as|of"
    r"|every|daily|before|now|today|well|myself|person|description)\b)",
    re.IGNORECASE,
)
_NOW = re.compile(r"\b(?:currently|today|now|at present|my current)\b", re.IGNORECASE)
_DENIAL = re.compile(rf"{pattern('negations').pattern}|\bno(?:thing|body)\b", re.IGNORECASE)
_UNDER_WAY = re.compile(
    r"\bI (?:expect to|will|am due to) (?:finish|complete|graduate (?:with|from|(?=in\b))) ?(.+)"
)
_AND_A_HALF = re.compile(r"\b(\w+) (?:year and a half|and a half years)\b")
_MONTHS = re.compile(r"\b(1[2-9]|[2-9]\d) months(?= (?:as|at)\b)")
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_LIST = re.compile(r"(?:[\w -]+, )+(?:[\w -]+ )?and ")
_MARKS = re.compile(r"[\[\]{}<>*#`@]|https?:|www\.|_{2}")


def is_returning(resume: Resume) -> bool:
    """Whether a career break is the latest thing. A model is told that, and never its reason."""
    latest = max((position.period.recency for position in resume.positions), default=(False, 0))
    return any(pause.period.recency > latest for pause in resume.breaks)


def evidence_lines(resume: Resume) -> tuple[str, ...]:
    jobs = (
        line
        for p in resume.positions
        for line in (f"{p.name}, {p.period.label}", *lines_of(p.facts), *p.context)
    )
    others = (text for entry in resume.entries for text in entry.texts)
    return tuple(filter(None, (*jobs, *others, resume.headline, *sentences(resume.summary))))


@dataclass(frozen=True)
class Grounds:
    """All that a letter may rest on."""

    resume: Resume
    posting: Posting
    today: date
    models: Models = WORDS_ALONE

    @cached_property
    def own_lines(self) -> tuple[str, ...]:
        return evidence_lines(self.resume)

    @cached_property
    def cited_lines(self) -> tuple[str, ...]:
        """The person's own words, which stay when a tailored bullet is revised."""
        facts = (fact for position in self.resume.positions for fact in position.facts)
        tailored = {fact.text for fact in facts if fact.kind == "tailored"}
        return tuple(line for line in self.own_lines if line not in tailored)

    @cached_property
    def their_lines(self) -> tuple[str, ...]:
        lines = (each for line in self.posting.text.splitlines() for each in sentences(line))
        return tuple(dict.fromkeys((*self.job_names, *lines)))

    @cached_property
    def job_names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.posting.title, self.posting.company)))

    @cached_property
    def own(self) -> Source:
        """With the headings: a line under "Licenses" seldom has the word."""
        return source(*self.own_lines, *(section.title for section in self.resume.sections))

    @cached_property
    def theirs(self) -> Source:
        return source(*self.their_lines)


@dataclass(frozen=True)
class Context:
    """What earlier sentences have said, which "that" and "there" may point at."""

    need: str = ""
    """The last clause, if it was about the employer or a gap."""
    job: Position | None = None


@dataclass(frozen=True)
class Traced:
    sentence: Sentence
    violations: tuple[Violation, ...]
    context: Context


def trace(text: str, grounds: Grounds, context: Context) -> Traced:
    found = letter_invents_nothing(text, grounds)
    basis: list[Basis] = []
    own: list[str] = []
    theirs: list[str] = []
    need = context.need
    rest = text
    if text.startswith(RETURNING) and is_returning(grounds.resume):
        basis, rest = ["resume"], text.removeprefix(RETURNING).lstrip(",. ")
    for clause in clauses_of(rest, grounds.posting) if rest else ():
        if clause.kind == "claim":
            found += need_not_claimed(clause.text, context.need, grounds)
            if not _is_a_link(clause.text):
                violations, lines = _heard(clause.text, grounds, context.job)
                found, own, basis = [*found, *violations], [*own, *lines], [*basis, "resume"]
                context = Context(job=_job_named(clause.text, grounds) or context.job)
            continue
        found += employer_traceable(clause, grounds)
        named = [name for name in grounds.job_names if name in clause.text]
        unnamed = reduce(lambda said, name: said.replace(name, ""), named, clause.text)
        lines = _lines_behind(unnamed, grounds.their_lines)
        theirs += [*named, *lines]
        basis += ["posting"] if named else []
        if clause.kind == "gap":
            found += gap_is_real(clause.text, grounds)
        elif clause.kind == "employer" and _POINTS_BACK.match(clause.text.removeprefix("the ")):
            found += [] if need else _likeness_faults(clause.text, grounds)
        if lines:
            basis.append("gap" if clause.kind == "gap" else "posting")
            context = replace(context, need=clause.text)
    sentence = Sentence(
        text=text,
        basis=tuple(dict.fromkeys(basis)) or ("courtesy",),
        resume_lines=tuple(dict.fromkeys(own)),
        posting_lines=tuple(dict.fromkeys(theirs)),
    )
    return Traced(sentence, tuple(dict.fromkeys(found)), context)


@rule("letter-invents-nothing", "truth")
def letter_invents_nothing(sentence: str, grounds: Grounds) -> Iterator[str]:
    """A letter gives no motive, anecdote, referral, opinion of others, availability or placeholder
    that the resume lacks. Interest in the work that the posting describes needs no evidence.

    Bad: "I have always dreamed of working for you, and Dana Wu suggested that I apply"
    Good: "I would welcome the chance to work on your month-end close"
    """
    own = grounds.own.text.lower()
    for phrase in entries_in(WORDS, sentence, "private"):
        # A summary says "enjoys" where a letter says "I enjoy".
        if phrase not in own and not (phrase == "i enjoy" and "enjoys" in own):
            yield f"{quoted(phrase)} tells what only the person could know, and the resume does not"
    for mark in _MARKS.findall(sentence):
        if mark not in own and mark not in grounds.posting.text:
            yield f"{quoted(mark)} is a placeholder, an address or mark-up"


@rule("employer-traceable", "truth")
def employer_traceable(clause: Clause, grounds: Grounds) -> Iterator[str]:
    """What a letter says of the employer or the job, even in a wish or a courtesy, is in the
    posting's words. A wish promises nothing, and claims no skill in passing.

    Bad: "I would love to join your award-winning team", when the posting names no award
    Good: "I would love to join your payroll team", when the posting is for that team
    """
    text, theirs = parse(clause.text), grounds.theirs
    lists = ("neutral",) if clause.kind == "employer" else ("neutral", "looking ahead")
    spelled, backed = theirs.spells(text), theirs.backs(text)
    new = [w for w in _telling(text, *lists) if w not in (spelled if is_name(w) else backed)]
    for words in runs(new):
        yield f"{text.quote(words)} is not in the posting; use its words, or drop these"
    for figure in figures(text):
        same = (each for each in figures_of(theirs) if states(figure.quantity, each.quantity))
        is_theirs = any(figure.counts_as(each) or not figure.counted for each in same)
        in_a_name = any(figure.word.text in name for name in grounds.job_names)
        label = text.previous(figure.word)  # as in "Level 3"
        in_a_name |= label in ("level", "grade", "band", "class", "tier") and mentions(
            grounds.posting.text, f"{label} {figure.word.text}"
        )
        is_wished = clause.kind == "wish" and is_tenure(figure) and bool(text.after(figure.word))
        is_wished = is_wished and not _is_the_employers_own(figure, grounds)
        if (
            figure.word.lower not in ("one", "two")
            and not in_a_name
            and not (clause.kind == "wish" and _counts_a_list(figure.word, text, grounds))
            and (is_wished or not is_theirs)
        ):
            yield f"{quoted(figure.word.text)} is not the posting's number for this"
    near = "\n".join(_lines_behind(clause.text, grounds.their_lines))
    denies = _DENIAL.search
    if clause.kind == "employer" and near and denies(clause.text) and not denies(near):
        yield f"{quoted(clause.text)} denies what the posting does not: {quoted(near)}"
    if clause.kind == "wish":
        yield from _said_in_passing(text, grounds)


def _is_the_employers_own(years: Figure, grounds: Grounds) -> bool:
    """As in "your technicians average nine years": said of the employer, and asked of nobody."""
    asked = source(*(each.text for each in grounds.posting.requirements))
    if any(states(years.quantity, each.quantity) for each in figures_of(asked)):
        return False
    about = [word for word in _telling(years.line, "neutral") if word.index < years.word.index]
    lines = (source(line) for line in grounds.their_lines)
    return any(
        line.backs(years.line).intersection(about)
        for line in lines
        if any(states(years.quantity, each.quantity) for each in figures_of(line))
    )


def _counts_a_list(number: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """As in "all three teams", where the posting names them one by one."""
    counted = {word.lower for word in wish.after(number, 2)} & word_set(WORDS, "listed things")
    lists = (each for line in grounds.their_lines for each in _LIST.findall(line))
    lengths = {each.replace(", and ", " and ").count(",") + 2 for each in lists}
    return bool(counted) and _COUNTS.get(number.lower) in lengths


def _said_in_passing(wish: ParsedText, grounds: Grounds) -> Iterator[str]:
    for phrase in entries_in(WORDS, wish.text, "commitments"):
        if not any(phrase in name.lower() for name in grounds.job_names):
            yield f"{quoted(phrase)} is a promise that only the person can make"
    unshown = set(_telling(wish, "neutral")) - grounds.own.backs(wish)
    for word in wish.content:
        if not word_set(WORDS, "holdings").isdisjoint({word.lower, word.lower.removesuffix("s")}):
            about = wish.next_phrase(word) if wish.next(word) in ("in", "of", "with") else ()
            if unshown.intersection((*wish.phrase_of(word), *about)) - {word}:
                yield f"{wish.quote([*wish.phrase_of(word), *about])} claims what the resume lacks"


@rule("need-not-claimed", "truth")
def need_not_claimed(claim: str, need: str, grounds: Grounds) -> Iterator[str]:
    """Words such as "I have done that" claim whatever they point at, so the resume must show it.

    Bad: "You need someone who runs Kubernetes. That is my daily work", with no Kubernetes
    Good: "You need someone who runs Kubernetes. At Acme I ran 40 services on Docker"
    """
    is_only_a_name = len(claim.split()) <= 2  # "my experience"
    if not need or not (_POINTS_BACK.search(claim) or (_is_a_link(claim) and not is_only_a_name)):
        return
    text = parse(need)
    asked = _asked_in(text, grounds)
    missing = [word for word in asked if word not in grounds.own.backs(text)]
    if has_entry(WORDS, claim, "likeness"):
        shared = grounds.own.backs(text).intersection(_telling(text, "neutral"))
        is_shown = bool(shared) or not asked
    else:
        is_shown = 2 * len(missing) <= len(asked) and not _unshown_terms(text, grounds)
    if not is_shown:
        lacking = listed([text.quote(words) for words in runs(missing or text.numbers)])
        yield f"{quoted(claim)} claims {lacking}, which the resume lacks; say what was done instead"


@rule("gap-is-real", "truth")
def gap_is_real(lacked: str, grounds: Grounds) -> Iterator[str]:
    """A letter may admit that the person lacks something that the posting asks for. It denies
    nothing that the resume shows, and hides no claim in the admission.

    Bad: "I have not used Excel", when the resume lists Excel
    Good: "I have not used NetSuite", when only the posting names it
    """
    text = parse(lacked)
    # "A shift in a care home" is not shown by a job in a home, so here plain words count too.
    telling = text.content if _telling(text, "neutral") else ()
    if hedges := entries_in(WORDS, lacked, "not a gap"):
        yield f"{quoted(hedges[0])} turns the admission into a claim"
    elif telling and any(set(telling) <= source(line).spells(text) for line in grounds.own_lines):
        yield f"the resume does show {quoted(lacked.strip(' ,'))}"


def _likeness_faults(clause: str, grounds: Grounds) -> list[Violation]:
    """As in "..., which is the Kubernetes work that you need", after a deed that was not."""
    if has_entry(WORDS, clause, "likeness"):
        return []
    return [
        need_not_claimed.violation(
            f"{quoted(clause)} claims {quoted(term)}, which the resume lacks"
        )
        for term in _unshown_terms(parse(clause), grounds)
    ]


def _asked_in(text: ParsedText, grounds: Grounds) -> Words:
    naming = source(*grounds.job_names).spells(text)
    return [w for w in _telling(text, "neutral") if w.role == "specific" and w not in naming]


def _unshown_terms(text: ParsedText, grounds: Grounds) -> list[str]:
    """The tools, credentials and years among what is asked, which no likeness stands in for."""
    shown, asked = grounds.own.backs(text), _asked_in(text, grounds)
    lacking = [word for word in asked if word not in shown]
    keywords = source(*(each for each in grounds.posting.keywords if mentions(text.text, each)))
    terms = [w.text for w in lacking if is_name(w) or w.stem in keywords.stems]
    years = (figure.word.text for figure in figures(text) if is_tenure(figure))
    return [*terms, *years]


def _heard(claim: str, grounds: Grounds, job: Position | None) -> tuple[list[Violation], list[str]]:
    """The resume's own truth rules on a claim, and the lines that it rests on."""
    claim = _in_years(_as_abbreviated(claim, grounds.own), grounds.own)
    resume, said = grounds.resume, _UNDER_WAY.sub(r"\1, expected", _LEAD_IN.sub("", claim))
    said = re.sub(r"^((?:[Aa]t|[Aa]s) [^,]+?) I\b", r"\1, I", re.sub(r"^[Mm]y ", "", said))
    said = f"{said[:1].upper()}{said[1:]}."
    ruling = hear_statement(said, resume, grounds.today, grounds.posting, grounds.models)
    faults = list(_not_the_resumes(parse(claim), grounds))
    named = _job_named(claim, grounds)
    if job and job.company and not named and _SAME_JOB.search(claim):
        faults += misplaced(f"At {job.company}, {impersonal(said).lower()}", resume)
    if named and not named.period.current and _NOW.search(claim.partition(",")[0]):
        faults.append(f"the job at {named.company} has ended")
    violations = [*untruths(ruling.violations), *map(letter_invents_nothing.violation, faults)]
    lines = _lines_behind(claim, grounds.cited_lines)
    return violations, lines or [f.text for f in ruling.facts if f.text in grounds.cited_lines]


def _as_abbreviated(claim: str, own: Source) -> str:
    """A letter writes "October" and "Department" where the resume has "Oct" and "Dept"."""
    written = {word.text for word in own.words}
    for short, word in map(str.split, sorted(word_set(WORDS, "abbreviations"))):
        if short in written and word not in written:
            claim = re.sub(rf"\b{word}\b", short, claim)
    return claim


def _in_years(claim: str, own: Source) -> str:
    """ "A year and a half" and "18 months at Acme" are checked against the dates, as years are."""

    def halves(span: re.Match[str]) -> str:
        whole = _COUNTS.get(span[1].lower())
        return f"{whole}.5 years" if whole and span[0] not in own.text else span[0]

    def months(span: re.Match[str]) -> str:
        return span[0] if span[0] in own.text else f"{int(span[1]) / 12:.1f} years"

    return _MONTHS.sub(months, _AND_A_HALF.sub(halves, claim))


def _not_the_resumes(claim: ParsedText, grounds: Grounds) -> Iterator[str]:
    """A summary may use a word or two of its own. In a letter, those are where a story begins."""
    telling, named = _telling(claim, "neutral"), grounds.own.names(claim)
    specific = [word for word in telling if word.role == "specific"]
    near = source(*_lines_behind(claim.text, grounds.own_lines))
    backed = named | near.backs(claim)
    closeness = grounds.models.closeness

    def is_new(word: Word) -> bool:
        if word in backed or word.stem_in("summary words") or is_past_action(word.lower):
            return False
        others = (each.lower for each in near.words if each.role == "specific")
        return not (closeness and any(closeness(word.lower, each) >= _SAME_WORD for each in others))

    for words in runs([word for word in specific if is_new(word)]):
        yield f"{claim.quote(words)} is not in the resume; use its words, or drop these"
    is_plainly_theirs = len(telling) > 1 and backed.issuperset(telling) and not specific
    if not (named.intersection(specific) or claim.numbers or is_plainly_theirs):
        yield f"{quoted(claim.text)} tells nothing that the resume has"


def _job_named(claim: str, grounds: Grounds) -> Position | None:
    named = [p for p in grounds.resume.history if p.company and p.company in claim]
    return max(named, key=lambda position: claim.rfind(position.company), default=None)


def _is_a_link(claim: str) -> bool:
    """Whether it only ties two things together, as "That is the work I do now" does."""
    text = parse(claim)
    counts = any(word.lower not in ("one", "two") for word in text.numbers)
    ties = _POINTS_BACK.search(claim) or re.search(r"(?i)\b(?:experience|background|work)\b", claim)
    return bool(ties) and not (counts or _telling(text, "neutral") or "you" in claim.split()[-2:])


def _telling(text: ParsedText, *lists: str) -> list[Word]:
    """The words that could state a fact."""
    free = _stems(*lists)
    return [w for w in text.content if w.stem not in free or (is_name(w) and w.text.isupper())]


@cache
def _stems(*lists: str) -> frozenset[str]:
    return frozenset(stem(word) for name in lists for word in word_set(WORDS, name))


def _lines_behind(clause: str, lines: Sequence[str]) -> list[str]:
    text = parse(clause)
    words = sorted((*_telling(text, "neutral"), *text.numbers), key=lambda word: word.index)
    telling = " ".join(word.text for word in words)
    facts = facts_behind(telling, [Fact(text=line) for line in lines]) if telling else ()
    return [fact.text for fact in facts[:_LINES_SHOWN]]
