"""Traces each clause of a letter to the resume or the posting. Courtesy needs neither."""

import re
from dataclasses import dataclass, replace
from functools import reduce

from domain.letter import Basis, Sentence
from domain.resume import Position
from domain.violations import Violation
from validators.letter.asides import asides
from validators.letter.clauses import Clause, clauses_of
from validators.letter.comparisons import comparison_holds, less_its_comparison
from validators.letter.employer import gap_is_real, hear_theirs
from validators.letter.grounds import Grounds
from validators.letter.inventions import letter_invents_nothing
from validators.letter.links import (
    POINTS_BACK,
    is_a_link,
    less_its_place,
    likeness_faults,
    need_not_claimed,
    sums_up,
)
from validators.letter.person import hear_claim, job_named
from validators.letter.presumed import (
    borrowed,
    pieced_together,
    presumed_terms,
    wish_presumes_nothing,
)
from validators.letter.private import less_what_is_personal
from validators.letter.promises import as_willing, is_a_promise, promise_is_asked
from validators.letter.readings import readings
from validators.letter.topics import is_general, repeats_their_question
from validators.letter.wishes import own_aims_in
from validators.letter.words import lines_behind
from validators.truth.source import source

_FORESEES = re.compile(r"(?i)\byour?\b.* would (?!like|prefer|want)")
"""As in "Your team would have an SAP user", which is a wish about the person."""


@dataclass(frozen=True)
class Context:
    """What earlier sentences have said, which "that" and "there" may point at."""

    need: str = ""
    """The last clause, if it was about the employer or a gap."""
    job: Position | None = None
    told: tuple[str, ...] = ()
    """The claims so far, whose words a wish may take up."""


@dataclass(frozen=True)
class Traced:
    sentence: Sentence
    violations: tuple[Violation, ...]
    context: Context


def trace(written: str, grounds: Grounds, context: Context, following: str = "") -> Traced:
    """By its first true reading, or else the one with fewest faults, so that the writer mends only
    what is wrong. It may also sum up the sentence `following`, if that is true.
    """
    if question := repeats_their_question(written, grounds):
        asked = Sentence(text=written, basis=("posting",), posting_lines=(question,))
        return Traced(asked, (), context)
    failed = []
    for reading in readings(written):
        for claim, aside in ((reading, ""), *asides(reading, grounds)):
            if not (traced := _traced(written, claim, grounds, context, aside=aside)).violations:
                return traced
            failed.append(traced)
    if following:
        proof = trace(following, grounds, context).sentence.resume_lines
        topic = _traced(written, written, grounds, context, proof)
        if not (topic.violations or trace(following, grounds, topic.context).violations):
            return topic
    return min(failed, key=lambda each: len(each.violations))


def _traced(
    written: str,
    reading: str,
    grounds: Grounds,
    context: Context,
    proof: tuple[str, ...] = (),
    aside: str = "",
) -> Traced:
    """`proof` is the resume's lines behind the next sentence. `aside` was cut from the reading,
    and presumes as much as being ready for it does.
    """
    text = as_willing(reading)
    rest = less_what_is_personal(text, grounds)
    found = letter_invents_nothing(rest, grounds) + comparison_holds(rest, grounds)
    basis: list[Basis] = [] if rest == text else ["resume"]
    rest = less_its_comparison(rest)
    own: list[str] = []
    theirs: list[str] = []
    need = context.need
    found += letter_invents_nothing(aside, grounds)
    asided = [Clause("wish", f"I am ready for {aside}")] if aside else []
    for clause in (*clauses_of(rest, grounds), *asided):
        said = clause.text
        found += presumed_terms(said, grounds) if clause.is_presumed else []
        if clause.kind == "claim":
            found += need_not_claimed(said, context.need, grounds)
            found += pieced_together(said, grounds) + borrowed(said, grounds)
            unplaced = less_its_place(said, grounds)
            job = job_named(said, grounds) or context.job
            if proof and is_general(said, source(*proof, grounds.workplaces.text), grounds):
                own, basis = [*own, *proof], [*basis, "resume"]
            elif not (is_a_link(unplaced) or sums_up(unplaced, context.told)):
                violations, lines = hear_claim(said, grounds, context.job)
                found, own, basis = [*found, *violations], [*own, *lines], [*basis, "resume"]
                context = Context(job=job, told=(*context.told, said))
            elif unplaced != said:
                context = Context(job=job, told=context.told)
            continue
        found += hear_theirs(clause, grounds, context.told)
        named = [name for name in grounds.job_names if name in said]
        unnamed = reduce(lambda left, name: left.replace(name, ""), named, said)
        lines = lines_behind(unnamed, grounds.their_lines)
        theirs += [*named, *lines]
        basis += ["posting"] if named else []
        is_wished = clause.kind == "wish" or (clause.kind == "employer" and _FORESEES.search(said))
        found += wish_presumes_nothing(said, grounds, clause.is_a_link) if is_wished else []
        if clause.kind == "wish" or clause.is_accepted:
            found += promise_is_asked(said, grounds)
            own += (aims := [] if clause.is_accepted else own_aims_in(said, grounds))
            is_promised = clause.is_accepted or is_a_promise(said)
            basis += ["resume"] if aims else ["promise"] if is_promised else []
        elif clause.kind in ("gap", "contrast"):
            found += gap_is_real(clause, grounds)
        elif clause.kind == "employer" and POINTS_BACK.match(said.removeprefix("the ")):
            found += [] if need else likeness_faults(said, grounds)
        if lines:
            basis.append("gap" if clause.kind == "gap" else "posting")
            context = replace(context, need="" if clause.kind == "contrast" else said)
    sentence = Sentence(
        text=written,
        basis=tuple(dict.fromkeys(basis)) or ("courtesy",),
        resume_lines=tuple(dict.fromkeys(own)),
        posting_lines=tuple(dict.fromkeys(theirs)),
    )
    return Traced(sentence, tuple(dict.fromkeys(found)), context)
