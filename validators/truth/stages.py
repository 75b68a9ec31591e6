"""What was only proposed or tried may not be told as done."""

from validators.truth.claim import Claim, Passage
from validators.truth.parsed_text import Words, content
from validators.truth.source import shared


def overstated_stage(clause: Words, origin: Passage, claim: Claim) -> str | None:
    done = [w for w in clause if w.stem_in("done for good") and w.stem not in claim.cited.stems]
    done = [word for word in done if word.is_verb or not claim.is_summary]
    text, first = claim.text.words, clause[0]
    for stage, fault in (("tentative", "was only proposed"), ("trial", "was only a trial")):
        marks = [word for word in origin.words if word.stem_in(stage)]
        if stage == "tentative":
            marks = [word for word in marks if word in content(origin.words)[:1]]
            # To "pitch stories" is a duty; only a past "pitched" is one idea that awaited a yes.
            marks = [word for word in marks if word.is_verb or not claim.is_upheld]
        if not marks or shared(text, marks) or any(word.stem_in(stage) for word in text):
            continue
        # Whatever verb takes the place of a lone "suggested" says that it was carried out.
        stands_alone = origin.line.next(marks[0]) not in ("and", "in")
        is_deed = (
            first.opens_sentence
            and not first.lower.startswith(("advis", "guid"))
            and first.is_verb
            and not first.stem_in("up", "down", "better", "sharing")
            and claim.text.next(first) != "forward"
        )
        if said := done or [first] * (stage == "tentative" and stands_alone and is_deed):
            return f'"{said[0].text}" presents as done what {fault}'
    return None
