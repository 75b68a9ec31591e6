"""Can the constraints be met? Code decides before any model is called, and shows its arithmetic."""

from domain.messages.tasks import RunContext
from domain.plan import Deadlock, Plan
from language.counting import counted, listed
from tailoring.planning.allocation import allocate, reachable_totals, within_caps
from tailoring.planning.bullet_sets import offers_of


def fewest_bullets(brief: RunContext) -> int:
    return sum(offer.fewest for offer in offers_of(brief))


def least_estimate(brief: RunContext) -> float:
    return fewest_bullets(brief) * brief.limits.char_floor / brief.limits.chars_per_word


def most_bullets(brief: RunContext) -> int:
    limits = brief.limits
    caps = [limits.max_bullets] * limits.positions_with_five + [4] * limits.positions_with_four
    counts = sorted((max(offer.options, default=0) for offer in offers_of(brief)), reverse=True)
    if limits.natural:
        return sum(counts)
    return sum(
        min(count, cap) for count, cap in zip(counts, caps + [3] * len(counts), strict=False)
    )


def most_estimate(brief: RunContext) -> float:
    return most_bullets(brief) * brief.limits.max_chars / brief.limits.chars_per_word


def real_words(brief: RunContext) -> range:
    """The least to the most words that this writer can make of the positions that offer any."""
    offers = [offer for offer in offers_of(brief) if offer.options]
    totals = within_caps(reachable_totals(offers, brief.limits)[0], (0, 0), brief.limits)
    # The lowest and the highest bit that is set.
    return range((totals & -totals).bit_length() - 1, totals.bit_length())


def feasible_plan(brief: RunContext) -> Plan | None:
    limits = brief.limits
    if least_estimate(brief) > limits.max_words or most_estimate(brief) < limits.word_floor:
        return None
    return allocate(brief)


def obstacle(brief: RunContext) -> Deadlock:
    """Why there is no feasible plan. The alternatives are still to be added."""
    limits, words = brief.limits, real_words(brief)
    if least_estimate(brief) > limits.max_words or words[0] > limits.max_words:
        return _too_much(brief, words[0])
    return _too_little(brief, words[-1])


def _too_much(brief: RunContext, own_words: int) -> Deadlock:
    limits, bullets, estimate = brief.limits, fewest_bullets(brief), least_estimate(brief)
    positions = counted(sum(offer.fewest > 0 for offer in offers_of(brief)), "position")
    least = round(estimate) if estimate > limits.max_words else own_words
    lines = [
        f"With {positions} the rules ask for at least {counted(bullets, 'bullet')}.",
        f"{bullets} x {limits.char_floor} characters / {limits.chars_per_word:g} characters a word "
        f"= {round(estimate, 1):g} words.",
    ]
    if limits.char_floor == 1:
        lines.pop()
    if estimate <= limits.max_words:
        lines.append(f"In your own wording, the shortest of them come to {own_words} words.")
    lines.append(f"The budget ends at {limits.max_words} words.")
    reason = f"too much: {positions} need {least} words, over the {limits.max_words} allowed"
    return Deadlock(kind="too much", reason=reason, arithmetic=tuple(lines), options=())


def _too_little(brief: RunContext, own_words: int) -> Deadlock:
    limits, offers = brief.limits, offers_of(brief)
    facts = sum(len(offer.position.facts) for offer in offers)
    most = min(own_words, int(most_estimate(brief)))
    lines = [f"Your resume has {counted(facts, 'fact')} in {counted(len(offers), 'position')}."]
    if short := [offer.position.id for offer in offers if not offer.options]:
        lines.append(
            f"In {listed(short)}, too few of them make a bullet of {limits.min_chars} characters "
            "without padding."
        )
        reason = f"too few bullets of {listed(short)} can reach {limits.min_chars} characters"
    elif most < limits.word_floor:
        reason = (
            f"in bullets of {limits.min_chars} characters or more the facts hold at most {most} "
            f"words, under the {limits.min_words} required"
        )
    else:
        reason = f"no choice of facts adds up to {limits.min_words}-{limits.max_words} words"
    if most:
        lines.append(
            f"{'The other positions' if short else 'They'} can fill at most "
            f"{counted(most_bullets(brief), 'bullet')} of {limits.min_chars}-{limits.max_chars} "
            f"characters, {most} words in all."
        )
    lines.append(f"The budget is {limits.min_words}-{limits.max_words} words.")
    reason = f"too little: {reason}"
    return Deadlock(kind="too little", reason=reason, arithmetic=tuple(lines), options=())
