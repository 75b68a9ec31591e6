"""A line outside the positions, in anyone's words, against the lines of the resume."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import pairwise, permutations

from domain.posting import Posting
from domain.resume import PAPERS, Fact, Position, Resume, lines_of
from domain.violations import Appeal, Violation, untruths
from language.counting import sentences
from language.words import is_quoted
from validators.truth.bullets import check_bullet
from validators.truth.caveats import lost_caveat
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.formal_words import in_own_words
from validators.truth.hearing import WORDS_ALONE, Models, hear_bullet, hear_summary
from validators.truth.labels import claims_in
from validators.truth.levels import claims_level, is_level
from validators.truth.named_skills import is_doubtful, pieces_of
from validators.truth.overstatement import overstated, understood
from validators.truth.own_lines import lines_from_source
from validators.truth.parsed_text import parse
from validators.truth.resume_lines import (
    SAME_WORDS,
    OwnLine,
    is_excerpt,
    lines_behind,
    own_lines,
    same_words,
    share_told,
)
from validators.truth.source import source
from validators.truth.summary import check_summary
from validators.truth.tenure import is_tenure

LABEL = re.compile(r"([^:,;()]{1,50}):\s+(.+)")
_HAS_OWN = re.compile(r"\b(?:my|have|and|with) own\b|(?:^|[.,] )own\b", re.I)
_BETWEEN_STATEMENTS = re.compile(r"; (?![^()]*\))")
_SAME_PLACE = re.compile(r"\bsame (college|school|university|institute|academy)\b", re.I)
_HELD = re.compile(r"(?:held|yes)\.?", re.I)
_SAME_MEANING = 0.35
_NEAR_SUBJECT, _SAME_SUBJECT = 0.3, 0.4
_FIELDS_OF_A_DEGREE = 3
_EXPIRES = re.compile(
    r"\b(?:expir\w+|exp\.|(?:valid|current) (?:to|until|through)):? (?=(?:\w+\W)?\d{4}\)?\.?$)",
    re.I,
)
_LAST_DATE = re.compile(r"(?:, | \| | \()(?:(\d\d?)/|[A-Z][a-z]{2} )?(\d{4})\)?$")


@dataclass(frozen=True)
class Trace:
    text: str
    sources: tuple[OwnLine, ...] = ()
    violations: tuple[Violation, ...] = ()
    appeals: tuple[Appeal, ...] = ()


@dataclass(frozen=True)
class OtherLines:
    resume: Resume
    posting: Posting | None = None
    models: Models = WORDS_ALONE
    appeals: tuple[Appeal, ...] = ()
    """Those that were won before, for a gate with no model."""
    today: date = date.max

    @cached_property
    def own(self) -> tuple[OwnLine, ...]:
        return tuple(dict.fromkeys(own_lines(self.resume)))

    def is_plain(self, label: str) -> bool:
        known = (text for line in self.own for text in (line.text, *line.setting))
        return not any(claims_in(label, [*dict.fromkeys(known)], self.posting))

    def line(self, text: str, header: Trace | None = None) -> Trace:
        """Under a header, a line may tell only of what the header names."""
        owners = {each.owner for each in header.sources} if header else set()
        near = [each for each in self.own if each.owner in owners or not owners]
        trace = self._traced(text, near, header)
        for own in near if trace.violations else ():
            if own.kind != "job" and (said := self.as_worded_by(own, text)) != text:
                again = self._traced(said, near, header)
                if own in again.sources and not again.violations:
                    return replace(again, text=text)
        if header or not trace.violations:
            return trace
        if len(parts := self.statements(text)) > 1:
            return trace if any(each.violations for each in parts) else together(text, parts)
        return self._by_the_dates(trace) or trace

    def _by_the_dates(self, failed: Trace) -> Trace | None:
        """A line that counts years of work is of the whole history, so it is heard as a summary."""
        text = failed.text
        label, said = found.groups() if (found := LABEL.fullmatch(text)) else ("", text)
        sources = failed.sources or tuple(each for each in self.own if each.kind == "job")[:1]
        is_of_work = {each.kind for each in sources} in ({"job"}, {"summary"}, {"job", "summary"})
        # The years of `Python: 8 years in banks` would be taken for Python's.
        if not (is_of_work and self.today < date.max and _counts_years(said)) or (
            any(claims_in(label, [], self.posting)) or not self.is_plain(label)
        ):
            return None
        if any(each.text == said for each in self.appeals):
            faults = check_summary(said, self.resume, self.today, None, self.posting, upheld=[said])
            return None if untruths(faults) else Trace(text, sources)
        ruling = hear_summary(said, self.resume, self.today, None, self.posting, self.models)
        return Trace(text, sources, (), ruling.appeals) if ruling.is_true else None

    def statements(self, text: str) -> list[Trace]:
        """Each sentence or half of a line, heard alone. None may lean on the one before it, as a
        grade does on a degree, or on a label that claims something.
        """
        parts = [part for each in sentences(text) for part in _BETWEEN_STATEMENTS.split(each)]
        label = LABEL.fullmatch(text)
        if len(parts) < 2 or (label and (claims_level(label[1]) or not self.is_plain(label[1]))):
            return [Trace(text)]
        first, *rest = map(self.line, parts)
        leaning = "it does not say what it is about"
        return [first, *(t if _stands_alone(t) else refused(t.text, (), leaning) for t in rest)]

    def as_worded_by(self, own: OwnLine, text: str) -> str:
        """The text in the user's words for the same things. `Same college` is the one above."""
        if same := _SAME_PLACE.search(own.text):
            above = (a.text for a, below in pairwise(self.own) if below == own)
            for name in (field for line in above for field in line.split(", ")):
                text = text.replace(name, same[0]) if is_quoted(same[1], name) else text
        return in_own_words(text, own.text, self.today)

    def _traced(self, text: str, near: Sequence[OwnLine], header: Trace | None) -> Trace:
        above = header.text if header else ""
        for each in near:
            if _is_the_same(each, text) and not lost_caveat(each, text, above):
                return Trace(text, (each,))
        traces = []
        for sources in dict.fromkeys(filter(None, self._candidates(text, near))):
            traces.append(trace := self._heard(text, sources, above))
            if not trace.violations and (confirmed := self._confirmed(trace, header)):
                return confirmed
        traces = [each for each in traces if each.violations]
        if not traces:
            return refused(text, (), f"{quoted(text)} rests on no line of the resume")
        return max(traces, key=lambda each: share_told(text, [s.text for s in each.sources]))

    def _confirmed(self, trace: Trace, header: Trace | None) -> Trace | None:
        """As the final audit will find it, which has no model to lead it to the evidence."""
        if self.models == WORDS_ALONE:
            return trace
        evidence = tuple(each.text for each in trace.sources)
        lead = Appeal(text=self._unlabelled(trace.text), evidence=evidence, heard_by="closeness")
        for appeals in (trace.appeals, (*trace.appeals, lead)):
            again = replace(self, models=WORDS_ALONE, appeals=appeals).line(trace.text, header)
            if not again.violations:
                return replace(again, appeals=appeals)
        return None

    def _candidates(self, text: str, near: Sequence[OwnLine]) -> Iterator[tuple[OwnLine, ...]]:
        """What the text may rest on. A job's fact comes late, or it would claim each tool."""
        yield lines_behind(text, [each for each in near if each.kind != "job"])
        yield lines_behind(text, near)
        if best := max(near, key=lambda each: share_told(text, [each.text]), default=None):
            yield (best,) if share_told(text, [best.text]) >= SAME_WORDS else ()
            below = (each for each in near if best.text in each.setting[1:])
            if best.kind == "education":
                yield (best, *(each for each in below if _adds_to(best, each, text)))
        said = self._unlabelled(text)
        for appeal in (each for each in self.appeals if each.text == said):
            yield tuple(each for each in near if each.text in appeal.evidence)
        if (closeness := self.models.closeness) and near:
            best = max(near, key=lambda each: closeness(text, each.text))
            yield (best,) if closeness(text, best.text) >= _SAME_MEANING else ()

    def _heard(self, text: str, sources: tuple[OwnLine, ...], above: str) -> Trace:
        # Two degrees or licences cannot lend each other a school, a year or a grade.
        if (papers := [each for each in sources if each.kind in PAPERS])[1:]:
            if len(parts := self._papers_in(text)) > 1 and not above:
                return together(text, [self.line(part) for part in parts])
            of_one_entry = tuple(each for each in papers if each.owner == papers[0].owner)
            sources = of_one_entry if "." in papers[0].owner else of_one_entry[:1]
        said = self._unlabelled(text)
        if any(_is_dated_ahead(each, self.today) for each in sources):
            said = _EXPIRES.sub("", said)
        if fault := next(overstated(text, said, sources, above), ""):
            return refused(text, sources, fault)
        if len(sources) == 1 and is_excerpt(text, sources[0].text):
            return Trace(text, sources)
        facts = tuple(Fact(text=each.text, details=each.setting[1:]) for each in sources)
        titles = tuple(title for each in sources for title in each.setting[:1])
        place = Position(title="", facts=facts, context=(*titles, *understood(said, sources)))
        if any(a.text == said and {*a.evidence} <= {*lines_of(facts)} for a in self.appeals):
            found = check_bullet(said, facts, place, self.resume, self.posting, is_upheld=True)
            return Trace(text, sources, untruths(found))
        ruling = hear_bullet(said, facts, place, self.resume, self.posting, self.models)
        if ruling.is_true and not papers and self._changes_the_subject(said, sources):
            return refused(text, (), f"{quoted(text)} rests on no line of the resume")
        return Trace(text, sources, untruths(ruling.violations), ruling.appeals)

    def _changes_the_subject(self, said: str, sources: Sequence[OwnLine]) -> bool:
        """One shared word does not make `Family law` a wording of `a newsletter to 430 families`.
        It takes most of the words, or the meaning.
        """
        text, closeness = parse(said), self.models.closeness
        own = source(*(line for each in sources for line in (each.text, *each.setting)))
        words = {word for word in text.words if word.is_content or word.quantity}
        if closeness is None or len(words & own.names(text)) > SAME_WORDS * len(words):
            return False
        least = _NEAR_SUBJECT if words & own.backs(text) else _SAME_SUBJECT
        return all(closeness(said, each.text) < least for each in sources)

    def _papers_in(self, text: str) -> list[str]:
        listed = text.split(", ")
        if all(any(same_words(part, each.text) for each in self.own) for part in listed):
            return listed
        return re.split(r"; |(?<=\w{3})\. ", text)

    def _unlabelled(self, text: str) -> str:
        """A label that only sorts its line, as `Languages:` does, is not heard with it,
        unless the rest is only a figure or a level. And in `Own tools`, the first word is no verb.
        """
        found = LABEL.fullmatch(text)
        if found and _HELD.fullmatch(found[2]):
            return found[1]
        if found and is_level(found[2]) and found[2].lower().startswith("speak"):
            return f"{found[2].capitalize()} {found[1]}"
        is_label = found and len(found[1].split()) <= 3 and self.is_plain(found[1])
        stands_alone = found and parse(found[2]).content and not is_level(found[2])
        said = found[2] if found and is_label and stands_alone else text
        first, _, thing = said.partition(" ")
        if first.lower() != "own":
            return said
        if any(_HAS_OWN.search(each.text) for each in self.own):
            return f"Have own {thing}"
        has_one = any(is_quoted(f"have a {thing}", each.text) for each in self.own)
        return f"Have a {thing}" if has_one else said


def _counts_years(said: str) -> bool:
    """And says what they were spent on."""
    text = parse(said)
    years = [figure.word for figure in figures(text) if is_tenure(figure)]
    return bool(years) and all(
        any(
            word.role == "specific" and not word.stem_in("summary words")
            for word in text.after(each, 5)
        )
        for each in years
    )


def _adds_to(header: OwnLine, line: OwnLine, text: str) -> bool:
    """Whether the rest of the text is one field of the line, such as a degree's concentration."""
    fields = (each for each in re.split(r" \| |; ", line.text) if share_told(each, [text]) == 1)
    return any(share_told(text, [header.text, each]) == 1 for each in fields)


def _stands_alone(trace: Trace) -> bool:
    return all(
        own.kind != "job"
        and not own.setting[1:]
        and (
            own.kind not in PAPERS or share_told(pieces_of(own.text)[0], [trace.text]) >= SAME_WORDS
        )
        for own in trace.sources
    )


def _is_the_same(own: OwnLine, text: str) -> bool:
    """A degree, its school and its dates may come in any order."""
    fields = own.text.split(", ")
    is_one_degree = own.kind == "education" and len(fields) <= _FIELDS_OF_A_DEGREE
    orders = permutations(fields) if is_one_degree else [fields]
    return any(same_words(", ".join(each), text) for each in orders)


def _is_dated_ahead(own: OwnLine, today: date) -> bool:
    """A bare date on a certificate, if it is yet to come, is when it expires."""
    found = own.kind == "certificates" and not is_doubtful(own.text) and _LAST_DATE.search(own.text)
    return bool(found and (int(found[2]), int(found[1] or 0)) > (today.year, today.month))


def together(text: str, parts: Sequence[Trace]) -> Trace:
    return Trace(
        text,
        tuple(dict.fromkeys(each for part in parts for each in part.sources)),
        tuple(each for part in parts for each in part.violations),
        tuple(each for part in parts for each in part.appeals),
    )


def refused(text: str, sources: tuple[OwnLine, ...], why: str) -> Trace:
    return Trace(text, sources, (lines_from_source.violation(why),))
