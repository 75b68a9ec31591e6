"""Code's plan: which facts each position uses, within the word budget and the bullet caps."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from domain.changes import some_of
from domain.limits import Limits
from domain.messages.tasks import RunContext
from domain.plan import Plan, PlanRow, Recency
from domain.resume import Position
from language.counting import counted
from language.verbs import CATEGORIES, repeats
from matching.relevance import recencies, relevance, shown_keywords
from tailoring.planning.bullet_sets import BulletSet, Offer, offers_of
from tailoring.planning.candidates import own_candidates
from tailoring.planning.coverage import needs_of
from validators.form.plan import requirement_covered
from validators.form.position import phrase_counts

TOP_KEYWORDS = 5
RECENCY_WEIGHT = {"High": 60, "Medium": 35, "Low": 15}

Caps = tuple[int, int]
"""How many positions have four bullets, and how many five or more."""
Totals = dict[Caps, int]
"""For each use of the caps, the word totals that can be reached, as bits of an integer."""


def allocate(
    brief: RunContext,
    fixed: Mapping[str, int] | None = None,
    wished: Mapping[str, int] | None = None,
) -> Plan | None:
    """The best plan, or None. `fixed` counts must hold; `wished` ones give way if they must."""
    limits, history = brief.limits, brief.resume.history
    recency = dict(zip((p.id for p in history), recencies(history, brief.today), strict=True))
    weight = {p.id: RECENCY_WEIGHT[recency[p.id]] + relevance(p, brief.posting) for p in history}
    offers = [_narrowed(offer, fixed or {}) for offer in offers_of(brief)]
    offers.sort(key=lambda offer: -weight[offer.position.id])
    if not all(offer.options for offer in offers):
        return None
    # A model never hits a count exactly, so leave it room at both ends of the budget if possible.
    margin = (limits.max_words - limits.min_words) // 5
    if limits.natural or not brief.rewording:
        margin = 0
    for room in dict.fromkeys((margin, 0)):
        budget = range(limits.word_floor + room // 2, limits.max_words - room + 1)
        wishes = wished or _fair_counts(offers, weight, budget[-1], limits)
        if (chosen := _choose(offers, wishes, budget, limits)) is not None:
            rows = (
                _row(brief, offer, *chosen[offer.position.id], recency[offer.position.id])
                for offer in offers_of(brief)
            )
            return with_keywords(Plan(rows=tuple(rows)), brief)
    return None


def _narrowed(offer: Offer, fixed: Mapping[str, int]) -> Offer:
    count = fixed.get(offer.position.id)
    options = {n: options for n, options in offer.options.items() if count in (None, n)}
    return Offer(offer.position, offer.fewest, options)


def _caps(count: int, used: Caps, limits: Limits) -> Caps:
    return used if limits.natural else (used[0] + (count == 4), used[1] + (count >= 5))


def _allowed(caps: Caps, limits: Limits) -> bool:
    within = caps[0] <= limits.positions_with_four and caps[1] <= limits.positions_with_five
    return within or limits.natural


def _fair_counts(
    offers: Sequence[Offer], weight: Mapping[str, int], words: int, limits: Limits
) -> dict[str, int]:
    """Hand out bullets one at a time: first where one keeps a requirement's evidence, and then to
    the position with the most weight per bullet."""
    options = {offer.position.id: offer.options for offer in offers}
    counts = {id_: min(own) for id_, own in options.items()}
    total = sum(options[id_][count][0].words for id_, count in counts.items())
    sizes = Counter(min(count, 5) for count in counts.values())
    most_need = {id_: max(own[0].need for own in options[id_].values()) for id_ in options}

    def claim(id_: str) -> tuple[int, float]:
        return most_need[id_] - options[id_][counts[id_]][0].need, weight[id_] / (counts[id_] + 1)

    while True:
        queue = sorted(counts, key=claim, reverse=True)
        for id_, count in ((i, n) for i in queue for n in options[i] if n > counts[i]):
            added = options[id_][count][0].words - options[id_][counts[id_]][0].words
            grown = sizes + Counter([min(count, 5)]) - Counter([min(counts[id_], 5)])
            if total + added <= words and _allowed((grown[4], grown[5]), limits):
                counts[id_], total, sizes = count, total + added, grown
                break
        else:
            return counts


def reachable_totals(offers: Sequence[Offer], limits: Limits) -> list[Totals]:
    """Item i holds what `offers[i:]` can add up to."""
    tables: list[Totals] = [{(0, 0): 1}]
    for offer in reversed(offers):
        table: Totals = defaultdict(int)
        for count, options in offer.options.items():
            sizes = {words for option in options for words in option.span}
            for used, totals in tables[-1].items():
                if _allowed(caps := _caps(count, used, limits), limits):
                    for words in sizes:
                        table[caps] |= totals << words
        tables.append(table)
    return tables[::-1]


def _choose(
    offers: Sequence[Offer], wishes: Mapping[str, int], budget: range, limits: Limits
) -> dict[str, tuple[BulletSet, int]] | None:
    """Each position in turn takes its best option that still lets the others meet the budget."""
    goal = (1 << budget.stop) - (1 << budget.start)
    chosen: dict[str, tuple[BulletSet, int]] = {}
    phrases: Counter[str] = Counter()
    used = (0, 0)
    for offer, later in zip(offers, reachable_totals(offers, limits)[1:], strict=True):
        ranked = []
        for count, options in offer.options.items():
            rest = within_caps(later, _caps(count, used, limits), limits)
            for option in options:
                if sizes := [words for words in option.span if rest << words & goal]:
                    words = min(sizes, key=lambda size: abs(size - option.words))
                    own = phrase_counts((c.text for c in option.candidates), limits)
                    echoes = any(n + phrases[p] > limits.phrase_uses for p, n in own.items())
                    flaws = 0 if limits.natural else option.flaws + echoes
                    merit = option.worth - 0.1 * abs(words - option.words)
                    rank = (flaws, abs(count - wishes[offer.position.id]), -option.need, -merit)
                    ranked.append((rank, option, words, own))
        if not ranked:
            return None
        _, option, words, own = min(ranked, key=lambda entry: entry[0])
        chosen[offer.position.id] = option, words
        goal, used = goal >> words, _caps(len(option.candidates), used, limits)
        phrases += own
    return chosen


def within_caps(table: Totals, used: Caps, limits: Limits) -> int:
    totals = 0
    for (fours, fives), reachable in table.items():
        if _allowed((used[0] + fours, used[1] + fives), limits):
            totals |= reachable
    return totals


def _row(
    brief: RunContext, offer: Offer, option: BulletSet, words: int, recency: Recency
) -> PlanRow:
    position = offer.position
    shown = {c for options in offer.options.values() for o in options for v in o.verbs for c in v}
    return PlanRow(
        id=position.id,
        title=position.title,
        company=position.company,
        dates=position.period.label,
        recency=recency,
        relevance=relevance(position, brief.posting),
        bullets=len(option.candidates),
        words=words,
        categories=tuple(category for category in CATEGORIES if category in shown),
        keywords=shown_keywords(position.evidence, brief.posting)[:TOP_KEYWORDS],
        facts=option.ranked_facts,
        note=_note(len(position.facts), len(option.candidates)) or _clash(brief, position, option),
    )


def _clash(brief: RunContext, position: Position, option: BulletSet) -> str:
    """Why a fact gave way to a lesser one, when the writer cannot open it on another verb."""
    spare = [candidate for candidate in option.candidates if not candidate.need]
    if brief.rewording or brief.limits.natural or not spare:
        return ""
    least = min(spare, key=lambda candidate: candidate.worth)
    verbs = tuple(kept.categories for kept in option.candidates if kept is not least)
    for left in own_candidates(position, brief.posting, brief.limits):
        is_better = left.worth > least.worth and not left.flaws and len(left.facts) == 1
        clashes = repeats((*verbs, left.categories)) > repeats(verbs)
        if is_better and clashes and option.facts.isdisjoint(left.facts):
            return (
                f'"{some_of([left.text])}" is left out: another bullet opens on that kind of verb. '
                "The natural rules allow both."
            )
    return ""


def _note(facts: int, bullets: int) -> str:
    if not bullets:
        return f"Header line only; {counted(facts, 'fact')} left out." if facts else "No facts."
    return "One fact, so one bullet." if facts == 1 else ""


def with_keywords(plan: Plan, brief: RunContext) -> Plan:
    """Name the top keywords that the rows show, and say what the limits force."""
    mapped = dict.fromkeys(keyword for row in plan.rows for keyword in row.keywords)
    ranked = dict.fromkeys([*(k for k in brief.posting.keywords if k in mapped), *mapped])
    limits = brief.limits
    middling = (limits.min_chars + limits.max_chars) / 2 / limits.chars_per_word
    fewest = sum(offer.fewest for offer in offers_of(brief))
    tight = fewest * limits.max_chars / limits.chars_per_word > limits.max_words
    notes = [miss.message for miss in requirement_covered(plan.rows, needs_of(brief), plan.rows)]
    if (
        tight
        and not limits.natural
        and (each := plan.words / max(plan.bullets, 1)) <= 1.1 * middling
    ):
        notes.append(f"Bullets must be short to fit: about {each:.0f} words each.")
    return plan.replace(keywords=tuple(ranked)[:TOP_KEYWORDS], notes=tuple(notes))
