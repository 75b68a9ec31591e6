"""Every number comes from the cited facts, and still means what it meant there."""

from collections.abc import Iterator

from language.counting import listed
from language.quantities import derivations, states
from validators.rule import rule
from validators.truth.claim import Claim
from validators.truth.derived_numbers import misderived
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.implied_numbers import is_implied
from validators.truth.misused_numbers import misuse
from validators.truth.resume_numbers import is_out_of_season
from validators.truth.shares import share_fault


@rule("number-traceable", "truth", "G1")
def number_traceable(claim: Claim) -> Iterator[str]:
    """Each quantity is in the cited facts, in any spelling, or follows from them by arithmetic.
    It counts the same thing, over the same period, and moves the same way.

    Bad: "Mentored nine developers", from "Moved nine services; mentored three developers"
    Good: "Cut infections by 60%", from "Infections fell from 10 a year to 4"
    """
    for figure in figures(claim.text):
        if fault := untraced(figure, claim):
            yield fault


def untraced(figure: Figure, claim: Claim) -> str | None:
    """Why the figure does not follow from the cited facts; None if it does."""
    if is_out_of_season(figure, claim.resume):
        return f"{figure.name} does not match the job's dates, which give another season"
    quantity = figure.quantity
    same = [each for each in figures_of(claim.cited) if states(quantity, each.quantity)]
    faults = [misuse(figure, each, claim) for each in same]
    faults += [
        misderived(figure, derived, line, claim)
        for line in claim.cited.lines
        for derived in derivations(line.text)
        if states(quantity, derived.result)
    ]
    if None in faults or is_implied(figure, claim):
        return share_fault(figure, claim.position)
    return faults[0] if faults else _absence(figure, claim)


def _absence(figure: Figure, claim: Claim) -> str:
    given = list(dict.fromkeys(each.name for each in figures_of(claim.cited)))
    has = f"which give {listed(given[:6])}" if given else "which give no number"
    evidence = "the evidence" if claim.is_summary else "the cited facts"
    return f"{figure.name} is not in {evidence}, {has}{claim.source_note(figure.clause.words)}"
