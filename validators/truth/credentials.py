"""The degrees, certificates and languages that a summary gives the person, against those held."""

import re
from collections.abc import Iterator

from domain.demands import degree_levels, named_degrees, names_credential
from language.quantities import Quantity, states
from language.terms import mentions
from language.trade_terms import terms_in
from validators.truth.claim import Claim, quoted
from validators.truth.credentials_held import parted_from_the_next
from validators.truth.figure import Figure
from validators.truth.named_skills import is_hedged, pieces_of
from validators.truth.parsed_text import ParsedText, Word, Words, is_name, parse, runs
from validators.truth.source import source
from validators.truth.vocabulary import pattern

_STAFF = re.compile(r"\bassociates\b(?! degree)|\bassociate(?= (?:in|or)\b)")
"""In lower case, "14 associates in a warehouse" are people."""
_LETTERS = re.compile(r"[BDLM]\.?[A-Z]")
_STUDY = re.compile(
    r"(?i)(?:(?:[\w'’.]+[- ]level |[\w'’.]+ )(?:study|studies|student|modules|credits|courses)"
    r"|(?:(?!(?:and|with|who|graduate|holder|\w+ed|an?) )[\w'’.]+ ){2,4}"
    r"(?:student|undergraduate)(?=$|[,;.]| (?:with|who|at|in|and|\w+ing) ))\b"
    r"(?: in\b[^,;]*?(?=[,;]| and | with |$))?"
)
"""No degree is claimed by "Master's level study in Law", or "MEng Civil Engineering student"."""
_PAPER = ("certif", "licen", "credential", "qualification")
_CODE = re.compile(r"\b[A-Z]\d\b")
_FLUENCY = re.compile(r"(?i)\b(?:(?:bi|tri|multi)lingual|fluen|native)(?:(?! with )[^;.])*")
_ITEM_END = re.compile(r"(?:[,;|•·/]|\. | and )(?![^()]*\))")
_LEVEL = re.compile(r"(?i)\blevel (\d)\b")
_NAME_AND_LEVEL = re.compile(r"(\w+) Level \d")
_MEMBERSHIP_LAPSED = re.compile(r"(?i)\bmembership (?:has |now )?(?:lapsed|expired)")
_STANDING = re.compile(r"(?i)\b(?:member|associate|fellow|chartered|regist|accredit|current\b)")
_SHORT_NAMES = r"[A-Z]{2,}\b(?:-?(?:,? and |, |/| & )[A-Z]{2,}\b)*"
_AWARDED = re.compile(
    rf"\b{_SHORT_NAMES}(?=[ -](?:qualifi|certifi|accredit|licen[cs]|registered|chartered))"
    rf"|\b(?:[Hh]olds?|(?:[Qq]ualified|[Cc]ertified) in) (?:both |the |an? )?{_SHORT_NAMES}"
)
_AS_A = re.compile(
    r"(?i)\b(?P<taught>(?:train(?:ing|ed)|qualifi\w+|certifi\w+|licen[cs]ed) )?(?<!such )as an? "
)
_DOER = re.compile(r"(?:er|or|ist)$")


def credential_faults(claim: Claim) -> Iterator[str]:
    for find in (
        _unlisted,
        _other_calling,
        _other_level,
        _unfinished_papers,
        _higher_degree,
        _overstated_languages,
    ):
        yield from find(claim)


def _unlisted(claim: Claim) -> Iterator[str]:
    """As in "ACA and CIMA qualified", where the posting names both and the resume one. Two letters
    may be a place: "UK licence".
    """
    text = claim.text
    posted = re.findall(r"\b[A-Z]{3,}\b", claim.posting.text if claim.posting else "")
    for said in _AWARDED.finditer(text.text):
        for word in text.between(*said.span()):
            if word.text in posted and word not in claim.named:
                yield f"{quoted(word.text)} is stated as held, and is not in the resume"


def _other_calling(claim: Claim) -> Iterator[str]:
    """As in "trained as a medic", or "as a first aider" where the posting asks for first aid."""
    text = claim.text
    asked = source(*claim.posting.keywords) if claim.posting else source()
    for said in _AS_A.finditer(text.text):
        article = text.between(*said.span())[-1]
        for calling in text.rest_of_phrase(article)[-1:]:
            work = parse(_DOER.sub("", calling.lower))
            is_asked = work.text != calling.lower and asked.spells(work)
            is_shown = calling in claim.position.backs(text) or claim.position.backs(work)
            if calling.role == "specific" and (said["taught"] or is_asked) and not is_shown:
                yield f"{quoted(calling.text)} is stated as held, and is not in the resume"


def _other_level(claim: Claim) -> Iterator[str]:
    """A level stays with its award: "NVQ Level 2" and "BTEC Level 3" make no "NVQ Level 3"."""
    text = claim.text
    graded = [line for line in claim.position.lines if _LEVEL.search(line.text)]
    for said in () if _says_unfinished(text) else _LEVEL.finditer(text.text):
        names = runs([w for w in text.words if is_name(w) and w.lower != "level"])
        before = (name for name in names if name[-1].end + 1 == said.start())
        after = (name for name in names if text.text[said.end() : name[0].start] in (" ", " in "))
        award = next(before, None) or next(after, None)
        held = [x.text for x in graded if award and source(x.text).spells(text).issuperset(award)]
        if held and not any(re.search(rf"\b{said[1]}\b", line) for line in held):
            yield f"{quoted(said[0])} is not the level of the resume's {quoted(held[0])}"


def counts_papers(figure: Figure, claim: Claim) -> bool:
    """As in "three ASE certifications", where three are listed and in hand."""
    words = figure.counted
    noun = next((word for word in words if word.lower.startswith(_PAPER)), None)
    if noun is None:
        return False
    kind = figure.line.span(words[: words.index(noun)])
    count = sum(_count_in(line, kind) for line in _in_hand(claim))
    return count > 0 and states(figure.quantity, Quantity(str(count), count))


def is_short_for_a_paper(word: Word, claim: Claim) -> bool:
    """A Certified Clinical Medical Assistant is a "certified medical assistant"."""
    said = [each.stem for each in (word, *claim.text.after(word, 2))]
    terms = (found.term for line in _in_hand(claim) for found in terms_in(line))
    names = ([each.stem for each in parse(name).words] for term in terms for name in term.names)
    return any(said == [name[0], *name[2:]] for name in names if len(name) == 4)


def _in_hand(claim: Claim) -> list[str]:
    return [line for line in _certificates(claim) if not _is_unfinished(line)]


def _certificates(claim: Claim) -> list[str]:
    lines = claim.resume.texts_of("certificates")
    return [each for line in lines for each in parted_from_the_next(line)]


def _is_unfinished(line: str) -> bool:
    return any(each.lower() != "coursework" for each in pattern("unfinished").findall(line))


def _count_in(line: str, kind: str) -> int:
    """One line may list several: "ASE A4, A5 and A6", "ASE: Brakes, Steering"."""
    if kind and not mentions(line, kind):
        return 0
    label, colon, _ = line.partition(": ")
    items = [piece for piece in pieces_of(line) if not re.search(r"\d{4}", piece)]
    if kind and not (colon and mentions(label, kind)):
        items = [piece for piece in items if mentions(piece, kind)]
    return max(1, len(set(_CODE.findall(line))), len(items) if kind else 0)


def _higher_degree(claim: Claim) -> Iterator[str]:
    """Skips a bare "degree", and a resume with a degree abbreviation of unknown level."""
    lines = claim.resume.texts_of("education")
    if any(_LETTERS.match(line) and not degree_levels(line) for line in lines):
        return
    known = _STAFF.sub("", claim.position.text)
    said = _STAFF.sub("", claim.text.text)
    for letters in _of_the_work(claim):
        said = re.sub(rf"(?<!\ban )\b{re.escape(letters)}\b(?! in\b| degree)", "", said)
    said = re.sub(r"(?i)\bdegree\b", "", said)
    if _level(said) > _level(known):
        yield f"{quoted(claim.text.text)} names a higher degree than any in the resume"
    elif not _says_unfinished(claim.text):
        studies = [each for line in lines for each in line.split(";") if _is_under_way(each)]
        for each in studies:
            known = known.replace(each.strip(), "")
        if studies and _level(_STUDY.sub("", said)) > _level(known):
            yield f"a degree is stated as held; the resume says {quoted(studies[0].strip())}"


def _of_the_work(claim: Claim) -> set[str]:
    """Letters that the facts give another meaning: MFA for logins, MA for medical assistant."""
    told = claim.cited.tells(claim.text)
    short = (word for word in claim.text.words if word.text.isupper())
    return {word.text for word in short if word in told or word.stem in claim.cited.stems}


def _level(text: str) -> int:
    return max(degree_levels(text), default=0)


def _is_under_way(line: str) -> bool:
    """Whether the line has one degree, and nothing else that might be the unfinished thing."""
    return _is_unfinished(line) and len(named_degrees(line)) == 1 and not names_credential(line)


def _says_unfinished(text: ParsedText) -> bool:
    return bool(pattern("unfinished", "under way").search(text.text))


def _unfinished_papers(claim: Claim) -> Iterator[str]:
    text = claim.text
    if pattern("unfinished").search(text.text):
        return
    studied = {word for each in _STUDY.finditer(text.text) for word in text.between(*each.span())}
    for line in filter(
        _is_unfinished, (*claim.resume.texts_of("education"), *_certificates(claim))
    ):
        if _names_only_the_award(text.text, line):
            continue
        title = source(line.split(",")[0])
        elsewhere = source(*(each.text.replace(line, "") for each in claim.position.lines))
        only_there = title.spells(text) - elsewhere.names(text)
        names = [word for word in only_there if is_name(word) and word.stem in title.stems]
        is_a_paper = line in _certificates(claim)
        held = {*names, *(_called_certified(title.names(text), claim) if is_a_paper else ())}
        held = {word for word in held - studied if not _is_not_held(word, text)}
        for word in sorted(held, key=lambda word: word.index)[:1]:
            yield f"{quoted(word.text)} is stated as held; the resume says {quoted(line)}"


def _names_only_the_award(text: str, line: str) -> bool:
    """A Level 3 certificate is held for good, though the membership that came with it lapsed."""
    award = _MEMBERSHIP_LAPSED.sub("", line)
    name = _NAME_AND_LEVEL.match(award)
    if not name or _is_unfinished(award) or _STANDING.search(text):
        return False
    return text.count(name[1]) == text.count(name[0])


def _called_certified(named: set[Word], claim: Claim) -> Words:
    """Those that stand by a "certified", and are in no paper in hand. Work with Kubernetes is
    still true when its certificate has lapsed, but "Kubernetes-certified" is not.
    """
    text = claim.text
    lapsed = named - source(*_in_hand(claim), *claim.resume.texts_of("education")).names(text)
    titled = source(*(position.title for position in claim.resume.positions)).names(text)
    claims = (w for w in text.content if w.lower.startswith(_PAPER) and w not in titled)
    pairs = ((word, each) for word in claims for each in _subject_of(word, text))
    return [each for word, each in pairs if each in lapsed and not _is_not_held(word, text)]


def _subject_of(paper: Word, text: ParsedText) -> Words:
    before = [word for word in text.before(paper) if not paper.after_pause]
    if any(map(text.is_hyphenated, before)):
        return before
    near = (*before, *text.rest_of_phrase(paper, through=("in",))[:2])
    return [word for word in near if word.role == "specific"]


def _is_not_held(paper: Word, text: ParsedText) -> bool:
    """As in "formerly SIA-licensed", and "preparing for the CHT exam"."""
    return any(word.written_in("not held") for word in (*text.before(paper, 3), *text.after(paper)))


def _overstated_languages(claim: Claim) -> Iterator[str]:
    """As in "bilingual in English and Spanish", from "Spanish (basic)"."""
    levels = (each for line in claim.resume.texts_of("languages") for each in _ITEM_END.split(line))
    weak = [each.strip() for each in levels if is_hedged(each) and not _FLUENCY.search(each)]
    for said in (found[0] for found in _FLUENCY.finditer(claim.text.text)):
        names = [word.text for word in parse(said).words[1:] if is_name(word)]
        for level in weak:
            if not is_hedged(said) and any(mentions(level, name) for name in names):
                yield f"{quoted(said)} is more than the resume's {quoted(level)}"
