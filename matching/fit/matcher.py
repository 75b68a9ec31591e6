"""One requirement against the resume."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from domain.demands import clearance_in, degree_levels, names_credential, years_asked
from domain.fit import Match
from domain.posting import Posting, Requirement
from language.terms import mentions
from language.words import is_quoted
from matching.fit.choices import choices, is_named, names_in
from matching.fit.clearances import find_clearance
from matching.fit.conditions import find_condition
from matching.fit.credentials import find_credentials
from matching.fit.cues import says
from matching.fit.degrees import find_degree, find_programme
from matching.fit.finding import Finding, all_of, best_of, quotes
from matching.fit.jargon import term_names, whole_name
from matching.fit.levels import asks_for_language, below_level, find_languages
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, specific_words
from matching.fit.related_work import lacks_a_name
from matching.fit.skills import find_skills
from matching.fit.thresholds import find_score, held_to_size
from matching.fit.years import count_years, find_years, years_in_trade
from matching.postings.phrases import core
from matching.postings.requirements import condition_in

_YEARS_FOLLOW = (
    r"(?=(?:at least |a minimum of |minimum )?[\w-]+\+? (?:\(\d+\) )?years?\b(?!-| degree))"
)
_ALTERNATIVE = re.compile(rf"; or |(?<!\d),? or {_YEARS_FOLLOW}(?!more)", re.IGNORECASE)
_AND_YEARS = re.compile(
    rf",? (?:and|with|plus|within|including|of which|out of) {_YEARS_FOLLOW}"
    r"(?!\w+ years? of (?:hir|appoint|start))",
    re.IGNORECASE,
)
_WISHED_ROLE = re.compile(r",? (?:ideally|preferably) as an? [^,;]+$")
_STANDING = re.compile(
    r"\b[Cc]hartered\b|\b[Mm]ember(?:ship)? of (?:the )?[A-Z]"
    r"|^(?:An? )?(?:[A-Z]{2,} )?[Dd]iploma\b(?!.*experience)"
    r"|(?i:\b(?:valid|current|active) .*(?:permit|registration|ticket)$)"
)
"""Held as a certificate is, under another name."""
_ANY_WORK = re.compile(r"(?i)\b(?:overall|total|(?:of|years.?) work(?:ing)? experience$)")
_PRACTICE = re.compile(r"experience|knowledge|proficien|skill|familiar", re.IGNORECASE)
_ASKS_FOR_SKILL = re.compile(r"experience|knowledge|ability|familiar|understanding", re.IGNORECASE)
_ON_THE_SUBJECT = 0.2
"""The least closeness of a requirement and a line that a model offers for it."""


class Matcher:
    """Matches one posting's requirements against one resume."""

    def __init__(self, posting: Posting, evidence: Evidence, trade: Trade, today: date) -> None:
        self._evidence = evidence
        self._today = today
        self._employer = posting.company
        self._trade = trade

    def match(self, requirement: Requirement, offered: Sequence[str] = ()) -> Match:
        """`offered` holds the quotes that a model gives as evidence."""
        finding = best_of(
            all_of([self._find(part, requirement, offered) for part in _AND_YEARS.split(option)])
            for option in _ALTERNATIVE.split(_WISHED_ROLE.sub("", requirement.text))
        )
        if finding.status == "MATCHED" and self._is_for_insiders(requirement.text):
            finding = replace(
                finding, status="PARTIAL", reason=f"{finding.reason}, but not with {self._employer}"
            )
        return Match(
            text=requirement.text,
            priority=requirement.priority,
            status=finding.status,
            evidence=tuple(dict.fromkeys(finding.quotes)),
            reason=finding.reason,
            gaps=finding.gaps,
            related=finding.related and finding.status == "PARTIAL",
        )

    def _is_for_insiders(self, text: str) -> bool:
        """It asks for years with this very employer, whom the resume does not name."""
        if not self._employer or not years_asked(text) or self._evidence.naming(self._employer):
            return False
        return re.search(rf"\b(?:with|at) (?:the )?{re.escape(self._employer)}", text) is not None

    def _find(self, text: str, requirement: Requirement, offered: Sequence[str]) -> Finding:
        if kind := condition_in(requirement.text):
            return find_condition(kind, self._evidence)
        whole = text == requirement.text
        own = (each for each in requirement.keywords if whole or is_quoted(each, text))
        keywords = list(dict.fromkeys(whole_name(keyword, text) for keyword in own))
        if formal := self._formal(text, keywords, requirement):
            return formal
        asked = years_asked(text)
        if asked == 0:
            return Finding("MATCHED", "no experience is needed")
        if asked and not keywords and _ANY_WORK.search(text):
            return count_years(asked, self._evidence.history, self._today)
        if asked and not keywords and not says(text, "in charge"):
            return years_in_trade(asked, text, self._evidence, self._trade, self._today)
        keywords = keywords or ([] if asked else term_names(text))
        skills = find_skills(text, keywords, self._evidence, self._trade)
        if asked:
            found = find_years(
                asked, text, keywords, skills, self._evidence, self._trade, self._today
            )
            return held_to_size(text, found, self._evidence)
        if lower := below_level(text, keywords, self._evidence):
            others = [each for each in keywords if each not in lower]
            rest = [find_skills(text, others, self._evidence, self._trade)] if others else []
            return all_of([*lower.values(), *rest])
        quoted = (self._quoted(quote, text, keywords, skills) for quote in offered)
        found = best_of([*self._certified(text, keywords), skills, *quoted])
        return held_to_size(text, found, self._evidence)

    def _formal(
        self, text: str, keywords: Sequence[str], requirement: Requirement
    ) -> Finding | None:
        """What is held or is not, and for which nothing similar will do."""
        if requirement.priority == "inferred":
            return None
        if clearance := clearance_in(text):
            return find_clearance(clearance, self._evidence)
        if asks_for_language(text):
            return find_languages(text, self._evidence)
        score = find_score(text, self._evidence)
        # `Experience with licence renewals` names a licence without asking for one.
        if _ASKS_FOR_SKILL.match(text):
            return score
        if degree_levels(text):
            return all_of(
                [find_degree(text, self._evidence, self._trade.positions), *filter(None, [score])]
            )
        if (names_credential(text) or _STANDING.search(text)) and not years_asked(text):
            return find_credentials(text, keywords, self._evidence, self._today)
        return find_programme(text, self._evidence) or score

    def _certified(self, text: str, keywords: Sequence[str]) -> Iterator[Finding]:
        """A bare `BLS and ACLS` asks for certificates without saying so."""
        papers = (each for each in keywords if each.isupper() or says(text, "in date"))
        passages = (passage for each in papers for passage in self._evidence.naming(each))
        if not _PRACTICE.search(text) and any(p.kind == "credential" for p in passages):
            yield find_credentials(text, keywords, self._evidence, self._today)

    def _quoted(self, quote: str, text: str, keywords: Sequence[str], found: Finding) -> Finding:
        """What a model's quote adds. It counts only if it is in the resume and on the subject."""
        passage = next((p for p in self._evidence.of("work") if is_quoted(quote, p.text)), None)
        if passage is None or lacks_a_name(text, keywords, self._evidence):
            return found
        subject = specific_words(" ".join(keywords) or text)
        shared = [word for word in subject if mentions(passage.text, word)]
        closeness = self._evidence.closeness
        is_close = closeness is not None and closeness(core(text), passage.text) >= _ON_THE_SUBJECT
        if not shared and not is_close:
            return found
        names = filter(is_named, choices(text, keywords))
        has_names = all(
            any(self._evidence.showing(names_in(k) or k) for k in choice) for choice in names
        )
        if has_names and (is_close or len(shared) >= len(subject) / 2):
            return Finding("MATCHED", "the model's quote bears it out", quotes([passage]))
        return Finding(
            "PARTIAL", "the model's quote is related", quotes([passage]), found.gaps, True
        )
