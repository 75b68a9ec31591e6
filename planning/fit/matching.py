"""One requirement against the resume."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from domain.demands import degree_levels, names_credential, years_asked
from domain.fit import Match
from domain.posting import Requirement
from domain.reading import is_quoted
from domain.terms import mentions
from planning.fit.choices import choices, is_named
from planning.fit.credentials import find_credentials, find_degree
from planning.fit.evidence import Evidence, telling_words
from planning.fit.finding import Finding, all_of, best_of, quotes
from planning.fit.skills import find_skills
from planning.fit.years import find_years, find_years_in_trade

_ALTERNATIVE = re.compile(r"; or |,? or (?=(?:at least |a minimum of )?\w+\+? years)", re.I)
_AND_YEARS = re.compile(
    r",? (?:and|with|plus) (?=(?:at least |a minimum of )?[\w-]+\+? years)", re.I
)


@dataclass(frozen=True)
class Matcher:
    evidence: Evidence
    title: str
    today: date

    def match(self, requirement: Requirement, proposed: Sequence[str] = ()) -> Match:
        """`proposed` holds the quotes that a model offers as evidence."""
        finding = best_of(
            all_of([self._find(part, requirement, proposed) for part in _AND_YEARS.split(option)])
            for option in _ALTERNATIVE.split(requirement.text)
        )
        return Match(
            text=requirement.text,
            priority=requirement.priority,
            status=finding.status,
            evidence=tuple(dict.fromkeys(finding.quotes)),
            reason=finding.reason,
            gaps=finding.gaps,
        )

    def _find(self, text: str, requirement: Requirement, proposed: Sequence[str]) -> Finding:
        keywords = [
            k for k in requirement.keywords if text == requirement.text or is_quoted(k, text)
        ]
        asked = years_asked(text)
        if requirement.priority != "inferred":
            if degree_levels(text):
                return find_degree(text, self.evidence)
            if names_credential(text) and not asked and not text.lower().startswith("experience"):
                return find_credentials(text, keywords, self.evidence, self.today)
        if asked and not keywords:
            return find_years_in_trade(asked, self.title, self.evidence, self.today)
        skills = find_skills(text, keywords, self.evidence)
        if asked:
            return find_years(asked, choices(text, keywords), skills, self.evidence, self.today)
        offered = (self._offered(quote, text, keywords, skills) for quote in proposed)
        return best_of([skills, *offered, *self._certified(text, keywords)])

    def _certified(self, text: str, keywords: Sequence[str]) -> list[Finding]:
        """A bare `BLS and ACLS` asks for certificates without saying so."""
        certificates = self.evidence.of("credential")
        held = any(
            k.isupper() and p in certificates for k in keywords for p in self.evidence.naming(k)
        )
        if not held or re.search(r"(?i)experience|knowledge|proficien|skill", text):
            return []
        return [find_credentials(text, keywords, self.evidence, self.today)]

    def _offered(self, quote: str, text: str, keywords: Sequence[str], found: Finding) -> Finding:
        """A model may see that other words mean the same. The quote must be real and on the subject."""
        passage = next((p for p in self.evidence.of("work") if is_quoted(quote, p.text)), None)
        if passage is None or any(map(self.evidence.denies, keywords)):
            return found
        subject = telling_words(" ".join(keywords) or text)
        shared = [word for word in subject if mentions(passage.text, word)]
        names = filter(is_named, choices(text, keywords))
        has_names = all(any(map(self.evidence.showing, choice)) for choice in names)
        if not shared:
            return found
        if has_names and len(shared) >= len(subject) / 2:
            return Finding("MATCHED", "the model's quote bears it out", quotes([passage]))
        return Finding("PARTIAL", "the model's quote is related", quotes([passage]), found.gaps)
