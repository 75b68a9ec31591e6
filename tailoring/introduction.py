"""The headline and the summary. They are written together, and pass or fail apart."""

from collections.abc import Iterator

from domain.messages.step import Attempts, Verdict
from domain.messages.tasks import AcceptedSummary, Introduction, SummaryTask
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
    return tuple(part for part in task.asks if not passed[part] or part in earlier.stand_ins)


def judge_introduction(
    task: SummaryTask,
    reply: SummaryReply,
    earlier: AcceptedSummary,
    models: Models = WORDS_ALONE,
) -> Verdict[AcceptedSummary]:
    verdict: Verdict[AcceptedSummary] = Verdict(accepted=earlier.replace(stand_ins=()))
    for part in still_asked(task, earlier):
        so_far, has_stand_in = verdict.accepted, part in earlier.stand_ins
        offers = (
            _headlines(task, reply, so_far)
            if part == "headline"
            else _summaries(task, reply, so_far, models)
        )
        chosen = first = next(offers)
        if has_stand_in:
            if first.violations or _is_own(part, first.accepted, task):
                chosen = Verdict(accepted=so_far)
        elif first.violations and (spare := next((o for o in offers if not o.violations), None)):
            chosen = Verdict(accepted=spare.accepted.replace(stand_ins=(*so_far.stand_ins, part)))
        verdict = Verdict(
            accepted=chosen.accepted,
            violations=(*verdict.violations, *chosen.violations),
            rejected=(*verdict.rejected, *(each.replace(place=part) for each in first.rejected)),
        )
    return verdict


def _is_own(part: Introduction, accepted: AcceptedSummary, task: SummaryTask) -> bool:
    return not accepted.headline if part == "headline" else is_own(accepted.text, task)


def _headlines(
    task: SummaryTask, reply: SummaryReply, so_far: AcceptedSummary
) -> Iterator[Verdict[AcceptedSummary]]:
    """The verdict on the first choice, and then on the spare."""
    first, spare = (
        _tidied(text, task.brief.resume.headline) for text in (reply.headline, reply.spare_headline)
    )
    for text in (first, spare) if spare else (first,):
        if broken := blocking(check_headline(text, task)):
            rejection = Rejection(text=text, violations=broken)
            yield Verdict(accepted=so_far, violations=broken, rejected=(rejection,))
        else:
            yield Verdict(accepted=so_far.replace(headline=text))


def _summaries(
    task: SummaryTask, reply: SummaryReply, so_far: AcceptedSummary, models: Models
) -> Iterator[Verdict[AcceptedSummary]]:
    """The verdict on the first choice, and then on each second choice."""
    for text in (reply.summary, *_second_choices(reply, task)):
        verdict = judge_summary(task, SummaryReply(summary=text), models)
        new = verdict.accepted
        yield verdict.replace(accepted=so_far.replace(text=new.text, appeals=new.appeals))


def _second_choices(reply: SummaryReply, task: SummaryTask) -> Iterator[str]:
    """The first with one sentence of the spare's; the spare; then, under the natural rules, either
    one without one of its later sentences.
    """
    first, spare = sentences(reply.summary), sentences(reply.spare_summary)
    for index in range(len(first)) if len(first) == len(spare) <= MOST_SENTENCES else ():
        if first[index] != spare[index]:
            yield " ".join((*first[:index], spare[index], *first[index + 1 :]))
    yield from filter(None, [reply.spare_summary])
    for text in (reply.summary, reply.spare_summary) if task.brief.limits.natural else ():
        said = sentences(text)
        for index in range(len(said) - 1, 0, -1) if len(said) <= MOST_SENTENCES else ():
            if len(rest := " ".join(said[:index] + said[index + 1 :])) >= FULL_ENOUGH_CHARS:
                yield rest


def _tidied(headline: str, own: str) -> str:
    text = mended(headline[:MOST_HEADLINE_CHARS], [own]).removesuffix(".")
    return "" if text == own.removesuffix(".") else text


def check_headline(text: str, task: SummaryTask) -> list[Violation]:
    brief = task.brief
    return headline_held(text, brief.resume, brief.today, brief.posting, task.delivered or ())


def rechecked(task: SummaryTask, trail: Attempts[AcceptedSummary]) -> Attempts[AcceptedSummary]:
    """What was written beside the bullets, against those that were delivered."""
    return _summary_rechecked(task, _headline_rechecked(task, trail))


def _headline_rechecked(
    task: SummaryTask, trail: Attempts[AcceptedSummary]
) -> Attempts[AcceptedSummary]:
    text = trail.accepted.headline or ""
    if not (violations := blocking(check_headline(text, task))):
        return trail
    rejection = Rejection(draft=trail.drafts, place="headline", text=text, violations=violations)
    return trail.replace(
        accepted=trail.accepted.replace(headline=None, stand_ins=()),
        violations=(*trail.violations, *violations),
        rejected=(*trail.rejected, rejection),
    )


def _summary_rechecked(
    task: SummaryTask, trail: Attempts[AcceptedSummary]
) -> Attempts[AcceptedSummary]:
    if not (text := trail.accepted.text):
        return trail
    found = (*summary_truth(text, task, trail.accepted.appeals), *summary_form(text, task))
    if is_own(text, task) or not (violations := blocking(found)):
        return trail
    rejection = Rejection(draft=trail.drafts, place="summary", text=text, violations=violations)
    return trail.replace(
        accepted=trail.accepted.replace(text="", appeals=(), stand_ins=()),
        violations=(*trail.violations, *violations),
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
