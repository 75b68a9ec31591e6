"""The headline and the summary. They are written together, and pass or fail apart."""

from collections.abc import Iterator

from domain.messages.step import Attempts, Verdict
from domain.messages.tasks import AcceptedSummary, Introduction, RunContext, SummaryTask
from domain.replies import SummaryReply
from domain.result import Headline
from domain.resume import Resume
from domain.violations import Rejection, Violation, blocking
from language.counting import sentences
from language.safe_edits import mended
from tailoring.summaries import judge_summary
from validators.form.summary import is_own, summary_form, summary_truth
from validators.truth import WORDS_ALONE, Models
from validators.truth.headline import headline_held

# What a runaway reply may add to a run's history.
MOST_HEADLINE_CHARS, MOST_SENTENCES = 300, 6
# A summary that would be left shorter than this is worth a correction.
FULL_ENOUGH_CHARS = 300


def still_asked(task: SummaryTask, earlier: AcceptedSummary) -> tuple[Introduction, ...]:
    passed = {"headline": earlier.headline is not None, "summary": bool(earlier.text)}
    return tuple(part for part in task.asks if not passed[part])


def judge_introduction(
    task: SummaryTask,
    reply: SummaryReply,
    earlier: AcceptedSummary,
    models: Models = WORDS_ALONE,
) -> Verdict[AcceptedSummary]:
    accepted, asked = earlier, still_asked(task, earlier)
    rejected: list[Rejection] = []
    violations: list[Violation] = []
    if "headline" in asked:
        text = _tidied(reply.headline, task.brief.resume.headline)
        if broken := blocking(check_headline(text, task.brief)):
            rejected.append(Rejection(place="headline", text=text, violations=broken))
            text = _tidied(reply.spare_headline, task.brief.resume.headline)
            if text and not blocking(check_headline(text, task.brief)):
                broken = ()
        violations += broken
        accepted = accepted if broken else accepted.replace(headline=text)
    if "summary" in asked:
        verdict = judge_summary(task, reply, models)
        rejected += [each.replace(place="summary") for each in verdict.rejected]
        if verdict.violations:
            others = (SummaryReply(summary=text) for text in _second_choices(reply, task))
            judged = (judge_summary(task, other, models) for other in others)
            verdict = next((each for each in judged if not each.violations), verdict)
        accepted = accepted.replace(text=verdict.accepted.text, appeals=verdict.accepted.appeals)
        violations += verdict.violations
    return Verdict(accepted=accepted, violations=tuple(violations), rejected=tuple(rejected))


def _second_choices(reply: SummaryReply, task: SummaryTask) -> Iterator[str]:
    """The spare; then, under the natural rules, either one without one of its later sentences."""
    yield from filter(None, [reply.spare_summary])
    for text in (reply.summary, reply.spare_summary) if task.brief.limits.natural else ():
        said = sentences(text)
        for index in range(len(said) - 1, 0, -1) if len(said) <= MOST_SENTENCES else ():
            if len(rest := " ".join(said[:index] + said[index + 1 :])) >= FULL_ENOUGH_CHARS:
                yield rest


def _tidied(headline: str, own: str) -> str:
    text = mended(headline[:MOST_HEADLINE_CHARS], [own]).removesuffix(".")
    return "" if text == own.removesuffix(".") else text


def check_headline(text: str, brief: RunContext) -> list[Violation]:
    return headline_held(text, brief.resume, brief.today, brief.posting) if text else []


def rechecked(task: SummaryTask, trail: Attempts[AcceptedSummary]) -> Attempts[AcceptedSummary]:
    """A summary that was written beside the bullets, against those that were delivered."""
    if not (text := trail.accepted.text):
        return trail
    found = (*summary_truth(text, task, trail.accepted.appeals), *summary_form(text, task))
    if is_own(text, task) or not (violations := blocking(found)):
        return trail
    rejection = Rejection(draft=trail.drafts, place="summary", text=text, violations=violations)
    return trail.replace(
        accepted=trail.accepted.replace(text="", appeals=()),
        violations=violations,
        rejected=(*trail.rejected, rejection),
    )


def headline_of(resume: Resume, trail: Attempts[AcceptedSummary]) -> Headline | None:
    """The accepted headline, or else the user's own."""
    if not (text := trail.accepted.headline or resume.headline):
        return None
    return Headline(
        text=text,
        previous=resume.headline,
        origin="model" if trail.accepted.headline else "original",
        rejected=tuple(each for each in trail.rejected if each.place == "headline"),
    )
