"""A run's state as an assistant reads it, each with the next step."""

from collections.abc import Iterable
from pathlib import Path

from app.check import Checked
from app.review import Tailored
from app.state import RunState
from assistant.outcome import SEE_STATUS, Outcome
from domain.changes import changes_made, coverage_sentence, misses_by_rule
from domain.fit import Fit
from domain.letter import Letter
from domain.messages.progress import Progress
from domain.plan import Plan
from domain.result import TailoredPosition
from domain.revision import HEADLINE, SUMMARY
from domain.violations import Violation, untruths

RESUME_FILES = ("resume.pdf", "resume.docx", "resume-your-layout.docx", "report.html")
LETTER_FILES = ("letter.pdf", "letter.docx", "letter.txt")
ANSWER = (
    "You are the writer. Follow the prompt below, and pass what it asks for to `reply` as "
    "`answer`, with its prompt_id. The user need not see either."
)
CORRECT = "Code rejected part of your last answer, and the prompt's end says why. "
HAND_OVER = (
    "Give the user the paths, and ask them to read it before they send it. Do not open the files: "
    "they hold the user's contact details."
)


def unfinished(state: RunState) -> Outcome:
    progress = state.progress
    if state.status == "awaiting_reply" and progress.prompt:
        steps = (step for step in progress.steps if step.name == progress.asking)
        broken = next((step.broken for step in steps), ())
        details = {"step": progress.asking, "rules_broken": broken}
        return Outcome(state.status, CORRECT * bool(broken) + ANSWER, details, progress.prompt)
    if state.status == "awaiting_decision":
        return _decision(progress)
    why = {"why": state.error or (progress.pause and progress.pause.reason)}
    if state.status in ("failed", "cancelled"):
        return Outcome(state.status, "This run has ended with no result. Tell the user.", why)
    return Outcome(state.status, SEE_STATUS, why)


def _decision(progress: Progress) -> Outcome:
    if (deadlock := progress.deadlock) is None or deadlock.chosen:
        ask = "Show the user this plan. To accept it, call `decide` with the run_id alone."
        return Outcome(progress.status, ask, {"plan": progress.plan and _plan(progress.plan)})
    rows = deadlock.recommended.plan.rows
    options = [
        {"option": each.number, "does": each.description, "bullets": _counts(each.plan)}
        for each in deadlock.options
    ]
    details = {
        "deadlock": deadlock.reason,
        "arithmetic": deadlock.arithmetic,
        "positions": {row.id: _named(row.title, row.company) for row in rows},
        "options": options,
        "recommended": deadlock.recommended.number,
    }
    usual = "The resume is shorter than the limits ask for. Most are, and nothing will be padded. "
    ask = (
        "The limits cannot all be met. Put the options to the user in plain words, unless they "
        "have left such choices to you, and call `decide` with the option."
    )
    return Outcome(progress.status, usual * (deadlock.kind == "too little") + ask, details)


def _plan(plan: Plan) -> dict[str, object]:
    return {
        row.id: f"{_named(row.title, row.company)}: {row.bullets} bullets, {row.words} words"
        for row in plan.rows
    }


def _counts(plan: Plan) -> str:
    return ", ".join(f"{row.id}: {row.bullets}" for row in plan.rows)


def _named(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def finished(run: Tailored) -> Outcome:
    result = run.result
    details = {
        "changes": changes_made(run.version.given.resume, result),
        "coverage": coverage_sentence(result),
        "requirements_left_out": run.lost,
        "not_in_the_resume": result.fit and result.fit.missing_keywords,
        "hard_stops": result.fit and result.fit.hard_stops,
        "fit_before": result.original_score,
        "notes": run.notes,
        "letter": run.record.letters[-1].body.text if run.record.letters else None,
    }
    more = " `revise` changes a line, and `letter` writes a cover letter."
    whole = _lines(run, result.positions, with_top=True) | details | _standing(run)
    return Outcome(result.status, _verdict(run) + HAND_OVER + more, whole)


def revised(run: Tailored, position: str) -> Outcome:
    """With the lines of that position or, if there is none, the headline and the summary."""
    positions = [each for each in run.result.positions if each.id == position]
    details = _lines(run, positions, with_top=not position) | _standing(run)
    return Outcome(run.result.status, f"{_verdict(run)}The files are up to date.", details)


def _verdict(run: Tailored) -> str:
    unmet = "The truth rules are met, but not the form rules in `unmet`; `revise` can mend those. "
    return unmet * (run.result.status == "needs_review")


def _lines(
    run: Tailored, positions: Iterable[TailoredPosition], with_top: bool
) -> dict[str, object]:
    shown: dict[str, object] = {
        str(place): run.lines[place].text for place in (HEADLINE, SUMMARY) if with_top
    }
    for position in positions:
        shown[position.id] = {
            "job": _named(position.title, position.company, position.dates),
            **{str(line.place): line.text for line in run.lines_of(position)},
            "left_out": {str(number): fact for number, fact in enumerate(position.left_out, 1)},
        }
    return shown


def _standing(run: Tailored) -> dict[str, object]:
    result = run.result
    return {
        "fit": result.fit and result.fit.score,
        "unmet": misses_by_rule(result),
        "cut_to_fit_the_pages": [cut.text for cut in result.cuts],
        "files": _files(run.record.out, (*RESUME_FILES, *LETTER_FILES)),
    }


def _files(folder: Path, names: Iterable[str]) -> list[Path]:
    return [folder / name for name in names if (folder / name).exists()]


def letter(written: Letter, folder: Path) -> Outcome:
    body = written.body
    details = {
        "letter": body.text,
        "words": body.words,
        "left_out_as_untrue": written.why_dropped,
        "unmet": [str(violation) for violation in body.violations],
        "for_the_user_to_fill": body.left_for_user,
        "for_the_user_to_confirm": list(dict.fromkeys((*body.admissions, *body.promises))),
        "files": _files(folder, LETTER_FILES),
    }
    more = (
        " The files add the greeting and the signature. `letter` with `text` changes the wording."
    )
    return Outcome(written.status, HAND_OVER + more, details)


def fit(found: Fit) -> Outcome:
    requirements = [
        {
            "requirement": match.text,
            "priority": match.priority,
            "match": match.status,
            "why": match.reason,
            "evidence": match.evidence[:1],
        }
        for match in found.requirements
    ]
    details = {
        "job": _named(found.posting.title or "", found.posting.company or ""),
        "score": found.score,
        "verdict": found.verdict,
        "hard_stops": found.hard_stops,
        "requirements": requirements,
    }
    step = (
        "Tell the user. If they have something that is MISSING, it counts once they have added it "
        "to their resume themselves. `tailor` writes a resume for this job."
    )
    return Outcome("done", step, details)


def checked(audit: Checked) -> Outcome:
    found = (
        [_claim("summary", audit.summary.text, audit.summary.violations)] if audit.summary else []
    )
    for position in audit.positions:
        found.append(
            _claim(position.id, _named(position.title, position.company), position.violations)
        )
        found += (
            _claim(f"{position.id}-B{number}", bullet.text, bullet.violations)
            for number, bullet in enumerate(position.bullets, 1)
        )
    found.append(_claim("headline and other sections", "", audit.violations))
    details = {
        "bullets_checked": sum(len(position.bullets) for position in audit.positions),
        "unsupported": [each for each in found if each["why"]],
    }
    if audit.untruths():
        step = "Tell the user: each should be reworded or, if it is true, added to the original."
        return Outcome("unsupported_claims", step, details)
    step = "The rules miss some false claims, so the user should read it once before sending it."
    return Outcome("supported", step, details)


def _claim(place: str, text: str, violations: Iterable[Violation]) -> dict[str, object]:
    return {"line": place, "text": text, "why": [str(each) for each in untruths(violations)]}
