"""Whether new words only say in another way what the resume says. Closeness tells best."""

from itertools import takewhile

from language.meaning import Closeness
from language.words import is_quoted
from validators.truth.anchors import from_posting, has_anchor, is_consequence, is_further, is_listed
from validators.truth.claim import Claim
from validators.truth.parsed_text import ParsedText, Word, Words, content
from validators.truth.parts import parts
from validators.truth.source import shared, source
from validators.truth.vocabulary import opposites

_PEOPLE = ("served", "staff", "bosses", "onlookers")
_SAME_SUBJECT, _SAME_ITEM = 0.15, 0.3
"""How close a stretch must be to the words that it replaces; more, if it is one more thing said."""
_SAME_FIELD, _SAME_SKILL = 0.3, 0.42
"""How close a summary's own words must be to some phrase of the resume; more, in a list."""
_DRIFT, _DRIFT_OF_MORE, _SHORT_LINE = 0.055, 0.035, 12
"""How much closeness to its facts a line of up to so many words may lose by a paraphrase; less,
if that is one more thing said."""
_CLEAR_GAIN = 0.015
"""How much it must gain where it has left out no words to paraphrase."""


def replaced_by(words: Words, left_out: list[Words], claim: Claim) -> Words | None:
    """The source's words, left out of the text, that these stand in for."""
    if claim.is_summary and is_planted(words, claim):
        return None
    if claim.is_summary and claim.closeness and (is_one_more(words) or from_posting(words, claim)):
        return _very_near(words, left_out, claim.closeness)
    if claim.closeness:
        return _nearest(words, left_out, claim)
    new = [word for word in words if word in claim.new]
    if is_listed(words) and from_posting(words, claim) and len(new) > 1:
        return None
    fitting = (each for each in left_out if 2 * len(each) >= len(new))
    return next((each for each in fitting if _has_the_place_of(words, each, claim)), None)


def keeps_the_meaning(words: Words, claim: Claim) -> bool:
    """Whether the line is as close to its facts with these words as without them.

    Shop talk and a trade's own word are far apart by themselves, as "talked down" and "negotiated"
    are, but not in their sentence. An addition moves the sentence away.
    """
    if not claim.closeness or any(opposites(word.stem) & claim.cited.stems for word in words):
        return False
    alignment = claim.alignment
    is_more = is_further(words) or is_consequence(words[0], claim) or words[0].written_in("aiming")
    is_more |= words[0].role == "joint" and not has_anchor(words, claim)
    if claim.is_summary and any(f(words, claim) for f in (from_posting, is_planted, names_someone)):
        return False
    whole = claim.text.words
    rest = [word for word in whole if word not in words or word in alignment.kept]
    gain = claim.closeness(_spaced(whole), claim.cited.text)
    gain -= claim.closeness(_spaced(rest), claim.cited.text)
    is_retold = any(word.is_verb and word in alignment.kept for word in words[:2])
    if claim.is_summary or (is_more and not (is_retold or _takes_a_place(words, claim))):
        return gain >= _CLEAR_GAIN
    # A few words move a long line less.
    return -gain < (_DRIFT_OF_MORE if is_more else _DRIFT) * min(1, _SHORT_LINE / len(whole))


def _takes_a_place(words: Words, claim: Claim) -> bool:
    """Whether the source has words that nothing renders at the same point: "straight away" for
    "urgently", where both follow "seen".
    """
    alignment = claim.alignment
    own = next((word for word in content(words) if word not in alignment.kept), words[0])
    before = [word for word in claim.text.words[: own.index] if word in alignment.kept][-1:]
    spare = alignment.spare
    runs = (
        takewhile(lambda w: w in spare or not (w.is_content or w.quantity), line.after(twin, 9))
        for line in claim.cited.lines
        for twin in shared(line.words, before)
    )
    return any(w.is_content or w.written_in("telling small words") for run in runs for w in run)


def _nearest(words: Words, left_out: list[Words], claim: Claim) -> Words | None:
    def fit(theirs: Words) -> float:
        return claim.closeness(_spaced(content(words)), _spaced(theirs)) if claim.closeness else 0

    if not (best := max(left_out, key=fit, default=None)):
        return None
    is_astray = not (claim.is_summary or _takes_a_place(words, claim))
    is_more = is_further(words) or words[0].written_in("aiming")
    is_more |= is_astray and words[0].role == "joint"
    least = _SAME_ITEM if is_more and not best[0].opens_sentence else _SAME_SUBJECT
    if is_astray and is_consequence(words[0], claim):
        least = _SAME_SKILL
    return best if fit(best) >= least else None


def _very_near(words: Words, left_out: list[Words], closeness: Closeness) -> Words | None:
    ours = _spaced(content(words))
    return next((each for each in left_out if closeness(ours, _spaced(each)) >= _SAME_SKILL), None)


def is_one_more(words: Words) -> bool:
    """One more item of a list, or an audience; not a further deed: "and keeps records"."""
    first, *rest = content(words) or words
    is_deed = bool(rest) and is_listed(words) and first.lower.endswith(("s", "ed"))
    is_people = words[-1].stem_in(*_PEOPLE)
    # "For a fitness business" tells of the employer.
    is_for = words[0].lower == "for" and not any(word.lower in ("a", "an") for word in words[:2])
    is_audience = is_for or (words[0].written_in("aiming") and is_people)
    is_deed |= first.written_in("other times")
    return is_audience or (is_listed(words) and not is_deed)


def is_pieced(phrase: Words, claim: Claim) -> bool:
    """Whether a deed's audience or further object is pieced together from different lines."""
    said = [word for word in content(phrase) if not word.stem_in("summary words", "periods")]
    said = [word for word in said if word not in claim.in_setting and word.lower != "up"]
    if not (said and is_one_more(phrase)) or any(word.quantity for word in phrase):
        return False
    if is_listed(phrase) and not is_in_a_deed(phrase[0], claim):
        return False
    if len(said) == 1:
        return names_someone(said, claim)
    near = content((*claim.text.before(phrase[0], 3), *phrase))
    lines = (source(line.text).backs(claim.text) for line in claim.position.lines)
    return not any(each.intersection(said) and len(each.intersection(near)) > 1 for each in lines)


def is_others_audience(phrase: Words, claim: Claim) -> bool:
    """Whether a bullet takes its audience, and nothing else, from one of its facts."""
    if claim.is_summary or not (phrase[0].written_in("aiming") and phrase[-1].stem_in(*_PEOPLE)):
        return False
    named = (source(line.text).names(claim.text) for line in claim.cited.lines)
    holders = [each for each in named if phrase[-1] in each]
    rest = {*claim.text.content, *claim.text.numbers}.difference(phrase)
    is_lent = bool(holders) and all(rest.isdisjoint(each) for each in holders)
    return is_lent and len(claim.cited.lines) > 1 and phrase[-1] not in claim.in_setting


def _has_the_place_of(words: Words, theirs: Words, claim: Claim) -> bool:
    """With words alone: a deed stands for a deed, and no mere phrase for a whole clause."""
    if is_further(words) and not _tells(theirs):
        return False
    if _is_a_later_deed(words, claim.text):
        return any(_is_a_later_deed(theirs, line) for line in claim.cited.lines)
    is_clause = any(words[0] is part.words[0] for part in parts(claim.text))
    return is_clause or theirs[0] not in claim.alignment.omitted


def _is_a_later_deed(words: Words, text: ParsedText) -> bool:
    return any(part.function == "deed" and part.verb in words for part in parts(text)[1:])


def is_recruiters_word(words: Words, claim: Claim) -> bool:
    """A summary names a field or a skill in words of its own: "law enforcement" for the police.
    It has no such freedom with an audience, a scope, a purpose or a result.
    """
    if words[0].lower in ("for", "across", "throughout") or is_consequence(words[0], claim):
        return False
    if is_listed(words) and is_in_a_deed(words[0], claim):
        return False
    if is_planted(words, claim):
        return False
    new = [word for word in words if word in claim.new]
    if not (new or is_pieced(words, claim)):
        said = [word for word in words if not word.stem_in("summary words")]
        return not (_tells(said) or names_someone(words, claim))
    if not claim.closeness:
        return not from_posting(words, claim) and len(new) < (2 if is_listed(words) else 3)
    # "Articulated buses" is close to "buses" whether or not the buses bent.
    ours = _spaced(new if new and has_anchor(words, claim) else content(words))
    least = _SAME_SKILL if is_listed(words) else _SAME_FIELD
    theirs = (content(p) for line in claim.position.lines for p in (*line.phrases, line.words))
    # In "monkeys and apes", the resume's monkeys are spent, and cannot stand for the apes too.
    spent = {w.stem for w in claim.named if w not in words and is_listed(words)}
    spare = ([word for word in each if word.stem not in spent] for each in theirs)
    return any(claim.closeness(ours, _spaced(each)) >= least for each in spare if each)


def is_planted(words: Words, claim: Claim) -> bool:
    """A neighbouring skill is as close as a true one. So closeness cannot vouch for a listed item
    that only the posting has, or for "outpatient dialysis" where the resume has "inpatients".
    """
    new = [word for word in words if word in claim.new]
    if len(new) > 1 and any(opposites(word.stem) & claim.position.stems for word in new):
        return True
    if not (claim.posting and is_listed(words) and is_one_more(words)) or is_shown(words, claim):
        return False
    # A whole resume has a synonym for nearly anything: "funders" do not show "major donors".
    said = [word for word in content(words) if not word.stem_in("summary words")]
    is_term = (
        len(said) > 1 and _tells(said) and is_quoted(claim.text.span(said), claim.posting.text)
    )
    return from_posting(words, claim) or (is_term and not claim.named.issuperset(said))


def is_shown(words: Words, claim: Claim) -> bool:
    """Whether at least half of the telling words are the resume's own: "grievance casework"."""
    own = [w for w in words if w in claim.named and (w.role == "specific" or w in claim.in_setting)]
    return len(content(own)) >= max(1, sum(word in claim.new for word in words))


def is_in_a_deed(word: Word, claim: Claim) -> bool:
    """Whether the word follows a verb of work done, and not "Skilled in" or "Holds"."""
    part = next(part for part in parts(claim.text) if word in part.words)
    is_profile = any(each.stem_in("summary words", "hedges") for each in part.words[:3])
    is_profile |= any(each.stem_in("profile verbs") for each in part.words[:2])
    # "Heating and cooling technician" only looks like one.
    is_profile |= part.words[0].opens_sentence and part.words[0].lower.endswith("ing")
    return (
        part.verb is not None
        and part.verb not in part.words[part.words.index(word) :]
        and not is_profile
    )


def is_off_the_subject(word: Word, claim: Claim) -> bool:
    """The "guest" of "guest rooms" belongs to the fact's subject, and "popular" to none."""
    closeness = claim.closeness
    return closeness is not None and closeness(word.text, claim.cited.text) < _SAME_SUBJECT


def names_someone(words: Words, claim: Claim) -> bool:
    """Whether the words end on people whom the evidence lacks."""
    last = words[-1]
    is_people = last.stem_in(*_PEOPLE)
    return is_people and last not in claim.backed and last not in claim.work_name


def _tells(words: Words) -> bool:
    return any(word.role == "specific" for word in words)


def _spaced(words: Words) -> str:
    return " ".join(word.text for word in words)
