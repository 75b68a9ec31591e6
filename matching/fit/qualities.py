"""Personal qualities, such as teamwork, which a resume shows by deeds and seldom names."""

from matching.fit.cues import qualities_in, says
from matching.fit.finding import Finding, quotes
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, specific_words


def is_quality(keyword: str) -> bool:
    """`Written communication` is one. `Crisis communication` is a skill."""
    others = (word for word in specific_words(keyword) if not qualities_in(word))
    is_whole = not any(map(qualities_in, keyword.split()))
    return bool(qualities_in(keyword)) and (is_whole or all(says(w, "manner") for w in others))


def find_quality(quality: str, evidence: Evidence, trade: Trade) -> Finding:
    """Every career shows some teamwork, so in another line of work it counts as related."""
    deeds = evidence.showing_quality(quality)
    if in_trade := [deed for deed in deeds if deed.position in trade.positions]:
        return Finding("MATCHED", f"shows {quality}", quotes(in_trade[:1]))
    if deeds:
        return Finding("PARTIAL", f"shows {quality} in other work", quotes(deeds[:1]))
    if claims := [p for p in evidence.of("listed") if says(p.text, f"asks: {quality}")]:
        return Finding("PARTIAL", f"{quality} listed, but shown in no job", quotes(claims[:1]))
    return Finding("MISSING", f"no sign of {quality}")
