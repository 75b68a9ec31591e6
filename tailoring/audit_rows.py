"""The audit's tables: what each rule asks, and what was measured."""

from collections import Counter
from collections.abc import Iterable

from domain.limits import Limits
from domain.messages.tasks import RunContext, SummaryTask
from domain.result import Bullet, TailorResult
from domain.violations import AuditRow, Violation, blocking
from language.counting import char_count, counted, listed, sentences
from language.quantities import quantities
from language.verbs import opener
from validators.form.bullet import keywords_in
from validators.form.position import phrase_counts
from validators.form.summary import length_for
from validators.rule import RULES

Measurements = dict[str, tuple[str, str]]
"""By rule: what it requires, and what was measured. With no value, its violations are counted."""


def bullet_audit(bullet: Bullet, brief: RunContext) -> tuple[AuditRow, ...]:
    limits = brief.limits
    numbers = ", ".join(quantity.text for quantity in quantities(bullet.text)) or "no number"
    keywords = len(keywords_in(bullet.text, brief.posting.keywords))
    most_keywords = f"at most {limits.keywords_per_bullet} job keywords, or as in the facts"
    verb = f"{opener(bullet.text)} ({bullet.category or 'no category'})"
    measurements = {
        "bullet-length": (_length_range(limits), str(char_count(bullet.text))),
        "past-tense-opener": ("a past-tense action verb", verb),
        "keyword-stuffing": (most_keywords, str(keywords)),
        "evidence-quoted": ("cites a fact", counted(len(bullet.evidence), "fact")),
        "number-traceable": ("each number is in its facts", numbers),
    }
    return _rows(measurements, bullet.violations)


def resume_audit(result: TailorResult, task: SummaryTask) -> tuple[AuditRow, ...]:
    measurements = _allocation(result) | _wording(result) | _TRUTH | _summary(result, task)
    rows = _rows(measurements, (violation for _, violation in result.misses()))
    unused = [category for category, count in result.audit.verb_counts.items() if not count]
    return tuple(
        row.replace(status="ADVICE", actual=f"{row.actual}; no {listed(unused, 'or')} verb")
        if unused and (row.rule, row.status) == ("verb-share", "PASS")
        else row
        for row in rows
    )


def _rows(measurements: Measurements, violations: Iterable[Violation]) -> tuple[AuditRow, ...]:
    violations = tuple(violations)
    misses = Counter(violation.rule for violation in violations)
    failed = {violation.rule for violation in blocking(violations)}
    return tuple(
        AuditRow(
            rule=name,
            label=RULES[name].label,
            requirement=requirement,
            actual=actual or f"{misses[name]} found",
            status="FAIL" if name in failed else "ADVICE" if misses[name] else "PASS",
        )
        for name, (requirement, actual) in measurements.items()
    )


def _length_range(limits: Limits) -> str:
    return f"{limits.min_chars}-{limits.max_chars} characters"


def _allocation(result: TailorResult) -> Measurements:
    limits, positions = result.limits, result.positions
    rows = result.plan.rows if result.plan else ()
    counts = ", ".join(str(len(position.bullets)) for position in positions)
    caps = f"at most {limits.positions_with_five} with 5 and {limits.positions_with_four} with 4"
    planned = ", ".join(str(row.words) for row in rows)
    words = [position.words for position in positions]
    written = ", ".join(map(str, words))
    return {
        "word-budget": (f"{limits.min_words}-{limits.max_words} words", str(sum(words))),
        "bullets-per-position": (f"{limits.min_bullets}-{limits.max_bullets} each; {caps}", counts),
        "bullet-count": (", ".join(str(row.bullets) for row in rows), counts),
        "position-words": (f"within {limits.word_tolerance:.0%} of {planned}", written),
        "chronology": ("newest first", ", ".join(position.id for position in positions)),
        "requirement-covered": ("each required qualification keeps its best evidence", ""),
        "positions-complete": (f"all {len(rows)}, titles unchanged", str(len(positions))),
    }


def _wording(result: TailorResult) -> Measurements:
    limits = result.limits
    texts = [bullet.text for position in result.positions for bullet in position.bullets]
    lengths = [char_count(text) for text in texts] or [0]
    phrases = phrase_counts([*texts, result.summary.text if result.summary else ""], limits)
    rarest = min(filter(None, result.audit.verb_counts.values()), default=0) / max(len(texts), 1)
    least_share = f"each category in use {limits.min_verb_share:.0%} or more"
    most_uses = f"a {limits.phrase_words}-word run at most {limits.phrase_uses} times"
    return {
        "bullet-length": (_length_range(limits), f"{min(lengths)}-{max(lengths)}"),
        "past-tense-opener": ("no other opener", ""),
        "verb-variety": ("no category twice in a position", ""),
        "verb-share": (least_share, f"lowest {rarest:.0%}"),
        "fact-once": ("no fact or bullet twice", ""),
        "phrase-repeat": (most_uses, f"most {max(phrases.values(), default=0)}"),
        "punctuation": ("no added dash, curly quote or Markdown", ""),
        "keyword-stuffing": ("no keyword overused", ""),
        "metric-kept": ("no headline number dropped", ""),
        "credit-kept": ("no own work turned into help", ""),
    }


_TRUTH: Measurements = {
    "evidence-quoted": ("no bullet without a fact", ""),
    "number-traceable": ("no untraceable number", ""),
    "term-evidenced": ("no unevidenced term", ""),
    "ownership": ("no inflated role or scope", ""),
    "claim-supported": ("no unsupported claim", ""),
    "limitation-respected": ("nothing that a limitation denies", ""),
    "headline-held": ("no title or speciality that the resume lacks", ""),
    "lines-from-source": ("only your own skills and items", ""),
    "acronym": ("no unexplained acronym", ""),
}


def _summary(result: TailorResult, task: SummaryTask) -> Measurements:
    if result.summary is None:
        return {}
    text = result.summary.text
    size = f"{counted(len(sentences(text)), 'sentence')}, {char_count(text)} characters"
    return {
        "summary-length": (str(length_for(task)), size),
        "summary-traceable": ("no untraceable number", ""),
        "summary-fresh": ("no sentence repeats a bullet", ""),
    }
