"""Questions about what postings ask for and the resume is silent on."""

from collections.abc import Sequence
from datetime import date

from documents.answers import AnswersFile
from domain.answers import Answer, open_questions
from domain.fit import Fit
from domain.resume import Resume
from matching.fit import assess
from writers import embedding


class Gaps:
    def __init__(self, file: AnswersFile, resume: Resume, fits: Sequence[Fit]) -> None:
        self.file, self.resume, self._fits = file, resume, fits
        self.questions = open_questions(fits, file.load())

    def answer(self, answer: Answer) -> None:
        """Save it, and drop the questions that it settles: one `yes` settles `R or Go`."""
        self.file.add(answer)
        self.questions = [each for each in self.questions if each.skill != answer.skill]
        if answer.used:
            resume = self.file.load().applied_to(self.resume)
            fits = (
                assess(resume, fit.posting, date.today(), closeness=embedding.closeness())
                for fit in self._fits
            )
            gaps = {gap for fit in fits for match in fit.requirements for gap in match.gaps}
            self.questions = [each for each in self.questions if each.skill in gaps]
