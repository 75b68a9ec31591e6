"""What the user has said about the gaps between their resume and the postings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations

from domain.fit import WEIGHT, Fit
from domain.frozen import Frozen
from domain.resume import Fact, Position, Resume
from language.terms import aliases_in, mentions, spelling
from language.words import compounds, folded_words, is_acronym


class Question(Frozen):
    skill: str
    requirement: str
    """The posting's words that raised it."""


class Answer(Frozen):
    """A `yes` says what was done, and names its position by title, company and start."""

    skill: str
    used: bool
    did: str = ""
    title: str = ""
    company: str = ""
    start: str = ""
    owner: str = ""
    """The name on the resume that it was given for."""

    @classmethod
    def yes(cls, skill: str, position: Position, did: str) -> "Answer":
        title, company, start = position.title, position.company, _start(position)
        return cls(skill=skill, used=True, did=did, title=title, company=company, start=start)

    @property
    def fact(self) -> Fact:
        # "Built the sales dashboards", said of Tableau, is evidence for Tableau.
        details = () if mentions(self.did, self.skill) else (self.skill,)
        return Fact(text=self.did, kind="answer", details=details)

    def added_to(self, position: Position) -> Position:
        """A line that the position has already gains the skill, and is not repeated."""
        facts = list(position.facts)
        if (index := next((i for i, f in enumerate(facts) if f.text == self.did), None)) is None:
            return position.replace(facts=(*facts, self.fact))
        details = tuple(dict.fromkeys((*facts[index].details, *self.fact.details)))
        facts[index] = facts[index].replace(details=details)
        return position.replace(facts=tuple(facts))

    def place_in(self, positions: Sequence[Position]) -> int | None:
        """Its position's index. The title, company or start may have been edited since."""
        agreement = [self._agreement(position) for position in positions]
        best = max(agreement, default=0)
        return agreement.index(best) if best == 3 or agreement.count(2) == 1 else None

    def _agreement(self, position: Position) -> int:
        start = _start(position)
        if start and self.start and start[:4] != self.start[:4]:
            return 0
        pairs = ((self.title, position.title), (self.company, position.company))
        names = [folded_words(a) == folded_words(b) for a, b in pairs]
        # Two jobs begun together under one title are told apart by their employers alone.
        same_employer = names[1] or any(mentions(a, b) for a, b in permutations(pairs[1]))
        return sum(names) + (start == self.start) if same_employer else 0


class Answers(Frozen):
    answers: tuple[Answer, ...] = ()

    def cover(self, skill: str) -> bool:
        return any(_same_skill(answer.skill, skill) for answer in self.answers)

    def applied_to(self, resume: Resume) -> Resume:
        """Each `yes` becomes a fact of its position, and each `no` a limitation."""
        positions = list(resume.positions)
        limitations, doubts = list(resume.limitations), list(resume.doubts)
        for answer in self.answers:
            if not answer.used:
                limitations.append(f"No experience with {answer.skill}")
            elif (place := answer.place_in(positions)) is None:
                doubts.append(_orphaned(answer))
            else:
                positions[place] = answer.added_to(positions[place])
        return resume.replace(
            positions=tuple(positions),
            limitations=tuple(dict.fromkeys(limitations)),
            doubts=tuple(dict.fromkeys(doubts)),
        )


def open_questions(fits: Fit | Iterable[Fit], answers: Answers) -> list[Question]:
    """The gaps not yet answered, each once, those worth the most points first."""
    questions: list[Question] = []
    worth: Counter[Question] = Counter()
    for fit in [fits] if isinstance(fits, Fit) else fits:
        for match in fit.requirements:
            # A posting's lesser phrases make poor questions.
            gaps = [gap for gap in fit.posting.keywords if gap in match.gaps] or match.gaps[:1]
            for rank, gap in enumerate(gaps, 1):
                if answers.cover(gap):
                    continue
                question = next((q for q in questions if _same_skill(q.skill, gap)), None)
                if question is None:
                    questions.append(question := Question(skill=gap, requirement=match.text))
                # A gap in a job that is within reach matters more than one in another trade.
                reach = max(fit.score or 0, 10) * 10
                worth[question] += round(reach * WEIGHT[match.priority] / rank)
    return [question for question, _ in worth.most_common()]


def _same_skill(one: str, other: str) -> bool:
    """`Tableau` and `Tableau dashboards`, or `Postgres` and `PostgreSQL`."""
    starts = _word_starts(one), _word_starts(other)
    if all(starts) and starts[0].isdisjoint(starts[1]):
        return False
    pairs = ((one, other), (other, one))
    return any(mentions(a, b) or all(mentions(a, w) for w in compounds(b) or [b]) for a, b in pairs)


@lru_cache(maxsize=4096)
def _word_starts(skill: str) -> frozenset[str]:
    """Tells most skills apart at once. Empty for an acronym, which may stand for any words."""
    if any(map(is_acronym, compounds(skill))):
        return frozenset()
    return frozenset(stem[:2] for name in (skill, *aliases_in(skill)) for stem in spelling(name))


def _start(position: Position) -> str:
    return position.period.start.iso if position.period.start else ""


def _orphaned(answer: Answer) -> str:
    job = ", ".join(filter(None, (answer.title, answer.company, answer.start)))
    return (
        f'Your answer about {answer.skill} ("{answer.did}") is not used: its job ({job}) is not in '
        "the resume. Correct the job in the answers file."
    )
