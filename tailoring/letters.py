"""From a draft or an edit to a letter that holds only true sentences."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from domain.letter import AcceptedLetter, Draft, LetterBody, Passage, Sentence
from domain.messages.step import Verdict
from domain.messages.tasks import LetterTask
from domain.replies import LetterReply
from domain.result import TailorResult
from domain.resume import Fact, Position, Resume
from domain.violations import Rejection, Violation
from language.counting import sentences, word_count
from tailoring.letter_text import LEANS, is_stranded, read_reply, tidied, with_mends
from tailoring.spares import with_first_that_pass
from validators.letter.form import letter_evidenced, letter_fresh, letter_length
from validators.letter.grounds import Grounds
from validators.letter.inventions import letter_invents_nothing
from validators.letter.reviewed import reviewed
from validators.letter.tracing import Context, Traced, trace
from validators.truth import WORDS_ALONE, Models

MOST_SENTENCE_CHARS = 600


def with_tailored_bullets(resume: Resume, result: TailorResult) -> Resume:
    """Delivered bullets have passed the truth rules, so a letter may rest on their words too."""
    tailored = {each.id: each.bullets for each in result.positions}
    ids = {position.replace(id=""): position.id for position in resume.history}

    def extended(position: Position) -> Position:
        own = {fact.text for fact in position.facts}
        bullets = tailored.get(ids[position.replace(id="")], ())
        added = (Fact(text=b.text, kind="tailored") for b in bullets if b.text not in own)
        return position.replace(facts=(*added, *position.facts))

    return resume.replace(positions=tuple(map(extended, resume.positions)))


def without_tailored_bullets(resume: Resume) -> Resume:
    """The person's own words, which are what a writer is shown."""
    positions = (
        each.replace(facts=tuple(fact for fact in each.facts if fact.kind != "tailored"))
        for each in resume.positions
    )
    return resume.replace(positions=tuple(positions))


def judge_letter(
    task: LetterTask, reply: LetterReply, earlier: AcceptedLetter, models: Models = WORDS_ALONE
) -> Verdict[AcceptedLetter]:
    """Keeps the best draft so far, less its untrue sentences, in case no later one passes."""
    greeting, draft = read_reply(task, reply)
    verdict = _judged(task, greeting or earlier.greeting, draft, earlier, models)
    is_worse = verdict.violations and _merit(verdict.accepted) < _merit(earlier)
    return verdict.replace(accepted=earlier) if is_worse else verdict


def judge_mends(
    task: LetterTask, answers: Mapping[int, Sequence[str]], earlier: AcceptedLetter, models: Models
) -> Verdict[AcceptedLetter]:
    """`answers` has the wordings for each refused sentence, by its number from 1."""

    def judge(mends: Mapping[int, str]) -> Verdict[AcceptedLetter]:
        return _judged(task, earlier.greeting, with_mends(task, earlier, mends), earlier, models)

    def is_refused(verdict: Verdict[AcceptedLetter], _: int, wording: str) -> bool:
        return any(each.text in tidied(wording, task) for each in verdict.rejected)

    return with_first_that_pass(answers, judge, is_refused)


def _judged(
    task: LetterTask, greeting: str, draft: Draft, earlier: AcceptedLetter, models: Models
) -> Verdict[AcceptedLetter]:
    words = sum(word_count(text) for _, text in draft)
    too_long = letter_length(words, task.order)
    if words > 2 * task.order.words:
        return Verdict(accepted=earlier, violations=tuple(too_long))
    body = traced_body(task, draft, models)
    untrue = tuple(each for each in body.dropped if each.violations)
    empty = letter_evidenced(body)
    of_the_whole = (*body.violations, *too_long, *empty)
    found = (*(v for each in untrue for v in each.violations), *of_the_whole)
    body = _within_length(body, task)
    accepted = AcceptedLetter(
        passages=body.passages,
        dropped=body.dropped,
        violations=body.violations,
        greeting=greeting,
        draft=draft if untrue and not of_the_whole else (),
    )
    return Verdict(
        accepted=earlier if empty else accepted,
        violations=tuple(dict.fromkeys(found)),
        rejected=untrue,
    )


def traced_body(
    task: LetterTask,
    draft: Draft,
    models: Models = WORDS_ALONE,
    settled: Collection[Sentence] = (),
) -> LetterBody:
    """Each sentence is judged after those that were kept, which is how it will be read. One that
    is `settled` stands as it is, should it fail now.
    """
    grounds = Grounds(task.brief.resume, task.brief.posting, task.brief.today, models)
    sieve = _Sieve(grounds, {each.text: each for each in settled})
    passages: list[Passage] = []
    for place, (heading, paragraph) in enumerate(draft):
        kept = sieve.kept_of(heading, paragraph)
        if passages and is_stranded(len(kept), place, draft):
            passages[-1] = Passage(sentences=(*passages[-1].sentences, *kept))
        elif kept or heading:
            passages.append(Passage(heading=heading, sentences=tuple(kept)))
    body = LetterBody(passages=tuple(passages), dropped=tuple(sieve.dropped))
    recited: list[Violation] = letter_fresh(body, task.bullets) * (task.order.form == "letter")
    return body.replace(violations=(*letter_length(body.words, task.order), *recited))


@dataclass
class _Sieve:
    """Takes a letter's paragraphs in order, and drops what fails and what leans on that."""

    grounds: Grounds
    settled: Mapping[str, Sentence]
    dropped: list[Rejection] = field(default_factory=list)
    context: Context = field(default_factory=Context)
    follows_a_cut: bool = False

    def kept_of(self, heading: str, paragraph: str) -> list[Sentence]:
        self.context = Context(heading or self.context.need, told=self.context.told)
        self.follows_a_cut &= not heading
        pairs = pairwise((*sentences(paragraph), ""))
        kept = [each for text, following in pairs if (each := self._sifted(text, following))]
        while self.follows_a_cut and kept and _is_a_need(kept[-1]):  # nothing is left to answer it
            self.dropped.append(Rejection(text=kept.pop().text, violations=()))
        return kept

    def _sifted(self, text: str, following: str) -> Sentence | None:
        traced = _heard(text, following, self.grounds, self.context)
        if traced.violations and text in self.settled:
            traced = Traced(self.settled[text], (), replace(self.context, need=""))
        elif traced.violations or (self.follows_a_cut and LEANS.match(text)):
            self.dropped.append(Rejection(text=text, violations=traced.violations))
            self.follows_a_cut = True
            return None
        self.context, self.follows_a_cut = traced.context, False
        return traced.sentence


def _heard(text: str, following: str, grounds: Grounds, context: Context) -> Traced:
    if len(text) > MOST_SENTENCE_CHARS:
        fault = letter_invents_nothing.violation("the sentence is too long to trace")
        return Traced(Sentence(text=text), (fault,), context)
    return reviewed(trace(text, grounds, context, following[:MOST_SENTENCE_CHARS]), grounds)


def _is_a_need(sentence: Sentence) -> bool:
    return sentence.basis == ("posting",) and not re.search(r"\b(?:I|me|my)\b", sentence.text)


def _within_length(body: LetterBody, task: LetterTask) -> LetterBody:
    """A form cuts off what is over its limit, so sentences go from the end of the longest part."""
    passages, dropped = list(body.passages), list(body.dropped)
    while too_long := letter_length(LetterBody(passages=tuple(passages)).words, task.order):
        longest = max(passages, key=lambda each: len(each.sentences))
        *rest, last = longest.sentences
        dropped.append(Rejection(text=last.text, violations=tuple(too_long)))
        passages[passages.index(longest)] = longest.replace(sentences=tuple(rest))
    return LetterBody(
        passages=tuple(each for each in passages if each.sentences or each.heading),
        dropped=tuple(dropped),
        violations=tuple(each for each in body.violations if each.rule != letter_length.name),
    )


def _merit(body: LetterBody) -> int:
    return body.words - sum(word_count(each.text) for each in body.dropped) if body.words else -9999
