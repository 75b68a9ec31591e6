"""A text may not inflate the person's part in the work, its reach, or how far it got."""

import re
from collections.abc import Iterator

from language.verbs import form_of
from validators.rule import rule
from validators.truth.claim import Claim, Passage
from validators.truth.movement import shows_change
from validators.truth.parsed_text import Word, Words, content, is_person
from validators.truth.parts import parts
from validators.truth.scope import widened_scopes
from validators.truth.shared_work import keeps_share, only_helped, opens_with, retells, share_in
from validators.truth.source import shared, source
from validators.truth.vocabulary import forms, pattern

_UNEARNED = "claims a lead that the source does not"
_REPORTS = re.compile(r"(?i)\b(?:direct reports?|line.manag(?:e[ds]?|ing|ement))\b")
_MINDING = re.compile(r"(?i)\blook\w* after\b")


@rule("ownership", "truth", "G17")
def ownership(claim: Claim) -> Iterator[str]:
    """No promotion: helped to led, member to head, proposed to implemented, one team to
    company-wide, pilot to rollout.

    Bad: "Led the firm-wide audit", from "Assisted with the audit"
    Good: "Supported the audit", from the same fact
    """
    for clause in claim.text.clauses:
        if (origin := _origin(clause, claim)) and (fault := _promotion(clause, origin, claim)):
            yield f"{fault}; the source says {Passage(origin.line, origin.line.words)}"
        elif (
            not origin
            and (word := _verb(clause, "commanding", claim))
            and not (_commands_somewhere(claim) or _is_the_models_call(word, claim))
        ):
            yield f'"{word.text}" {_UNEARNED}{claim.source_note(clause)}'
    for words in _ranks(claim):
        says = claim.source_note(words)
        yield f"{claim.text.quote(words)} is a rank that {claim.where} lacks{says}"
    for found in pattern("alone").findall(claim.text.text):
        is_alone = pattern("alone", "lone").search(f"{claim.cited.text}\n{claim.setting.text}")
        if not (is_alone or (claim.is_upheld and found == "myself")):
            yield f'"{found}" claims a sole credit that the source does not; drop it'
    if (word := _self_credit(claim)) and word not in claim.from_cited:
        yield f'"{word.text}" claims a sole credit that the source does not; drop it'
    if (found := _REPORTS.search(claim.text.text)) and not _has_staff(claim):
        yield f'"{found[0]}" claims staff that the source does not; drop it'
    for words in widened_scopes(claim):
        says = claim.source_note(claim.text.clause_of(words[0]))
        yield f"{claim.text.quote(words)} widens the scope{says}"


def _self_credit(claim: Claim) -> Word | None:
    """A "personally" that is said of shared work, or of a change that had other causes too."""
    word = next((word for word in claim.text.words if word.lower == "personally"), None)
    origin = word and claim.origin(claim.text.clause_of(word))
    if not (word and origin):
        return None
    is_shared = share_in(origin) or any(each.lower == "with" for each in origin.line.words)
    is_a_result = shows_change(origin.line) and not claim.text.next(word).endswith("ing")
    return word if is_shared or is_a_result else None


def _has_staff(claim: Claim) -> bool:
    reports = re.search(r"(?i)\breport\w* to me", claim.position.text)
    openers = (line.words[0] for line in claim.cited.lines if any(map(is_person, line.words)))
    commands = any(word.stem_in("commanding", "running") for word in openers)
    return bool(reports or _REPORTS.search(claim.position.text)) or commands


def _origin(clause: Words, claim: Claim) -> Passage | None:
    """The cited clause that this one rewrites, judged by the verb's object where it can be."""
    if same := _with_its_verb(clause, claim):
        return same
    action = [clause[0], *claim.text.rest_of_phrase(clause[0], through=("of",))]
    told = content(action)
    for line in claim.cited.lines:
        # A trade's name may share no word with the deed: "leads service" for running the pass.
        own = source(line.text)
        if len(told) > 1 and (own.names(claim.text) - own.spells(claim.text)).issuperset(told):
            return Passage(line, line.clauses[0])
    is_telling = sum(word in claim.named for word in told[1:]) > 1
    return claim.origin(action if is_telling else clause)


def _with_its_verb(clause: Words, claim: Claim) -> Passage | None:
    """A cited clause that opens on the same verb. To lend a command, it must fit best too."""
    verb, *rest = content(clause) or clause
    passages = [Passage(line, each) for line in claim.cited.lines for each in line.clauses]
    rivals = passages if verb.stem_in("commanding", "running") else []
    least = max((1, *(len(shared(rest, passage.words)) for passage in rivals)))
    same = (p for p in passages if any(word.stem == verb.stem for word in content(p.words)[:1]))
    return next((p for p in same if verb.is_verb and len(shared(rest, p.words)) >= least), None)


def _promotion(clause: Words, origin: Passage, claim: Claim) -> str | None:
    sentence = origin.line.sentence_of(origin.words[0])
    so_far = Passage(origin.line, [w for w in sentence if w.index <= origin.words[-1].index])
    share = share_in(origin)
    command = _verb(clause, "commanding", claim)
    lead = command or _verb(clause, "running", claim)
    opening = Passage(origin.line, origin.line.clauses[0])
    # In "Led the move. Saves $1M", the later sentence is about the same deed.
    is_same_deed = lead and lead.stem == opening.words[0].stem and not _acted(origin)
    is_earned = lead and (is_same_deed or (not share and _commands_it_elsewhere(lead, claim)))
    if lead and not (is_earned or _has_same(lead, origin) or _only_minds(lead, origin, claim)):
        if share or opens_with("cooperating", origin):
            return f'"{lead.text}" turns a share in the work into charge of it'
        if _is_the_models_call(lead, claim):
            return _overstated_stage(clause, origin, claim)
        command = command if lead.opens_sentence or not lead.lower.endswith("ing") else None
        if not _commands(so_far) and (
            not _is_their_job(lead, claim)
            if _manages_people(lead, claim) and not _opens_with_one_of("tending", origin)
            else command and not _opens_with_one_of("hosting", origin)
        ):
            return f'"{lead.text}" {_UNEARNED}'
    is_theirs = lead and claim.is_upheld and _has_same(lead, origin)
    if lead and not is_theirs and _manages_people(lead, claim) and _has_no_people(origin, claim):
        return f'"{lead.text}" claims staff that the source does not'
    is_firm = not claim.is_upheld or only_helped(origin)
    if share and is_firm and not keeps_share(clause, claim) and retells(clause, origin, claim):
        return f'{claim.text.quote(clause)} drops "{share}" and takes the whole credit'
    if (word := _verb(clause, "deciding", claim)) and word not in claim.from_cited:
        return f'"{word.text}" claims a decision that the source does not'
    return _overstated_stage(clause, origin, claim)


def _is_the_models_call(verb: Word, claim: Claim) -> bool:
    """One may supervise a playground or run a machine, and the source may say so in any words."""
    governed = claim.text.rest_of_phrase(verb)
    if _manages_people(verb, claim) or any(word.stem_in("staff") for word in governed):
        return False
    is_watch = claim.cited.has("served", "watching") or any(w.stem_in("served") for w in governed)
    is_minding = is_watch if verb.lower.startswith("supervis") else verb.stem_in("minding")
    return claim.is_upheld and is_minding


def _verb(clause: Words, kind: str, claim: Claim) -> Word | None:
    """A verb of this kind that has the resume's owner as its subject."""
    for word in clause:
        if not (
            word.written_in(kind) or _is_present_of(kind, word, claim)
        ) or claim.text.is_hyphenated(word):
            continue
        text = claim.text
        own = word.after_pause or all(
            w.role == "joint" or w.lower in ("i", "took", "also") or w.lower.endswith("ly")
            for w in text.before(word)
        )
        passive = text.next(word) in ("to", "by") or text.previous(word) in ("that", "newly")
        # "With controlled burns" has an adjective, and "by controlling burns" a verb.
        is_governed = any(w.written_in("prepositions") for w in text.before(word))
        if is_governed and not (word.after_pause or word.lower.endswith("ing")):
            continue
        if claim.is_summary and _only_describes(word, claim):
            continue
        if own and not passive and (word.lower != "lead" or word.opens_sentence):
            return word
    return None


def _only_describes(word: Word, claim: Claim) -> bool:
    """As in "Lead Technician", and in "Background includes wiring and supervised testing"."""
    text = claim.text
    has_a_deed = any(part.verb for part in parts(text) if part.words[0].index < word.index - 1)
    is_an_item = word.is_verb and word.index > 2 and text.previous(word) == "and" and not has_a_deed
    name = text.span([word, *text.after(word)]).casefold()
    return is_an_item or any(name in p.title.casefold() for p in claim.resume.positions)


def _is_present_of(kind: str, word: Word, claim: Claim) -> bool:
    """A current job's "Chair the committee", a summary's "who supervises"."""
    if word.role == "article" and word.stem in claim.cited.stems:
        return False  # "Own tools", from "Have my own tools"
    form = form_of(word.lower)
    if form is None or form.past not in forms(kind):
        return word.opens_sentence and not claim.is_summary and word.stem_in(kind) and not form
    is_second = claim.text.previous(word) == "and" and (word.index == 2 or claim.is_summary)
    is_first = word.opens_sentence or is_second or claim.text.previous(word) == "who"
    return is_first and form.tense == ("third person" if claim.is_summary else "base")


def _commands_it_elsewhere(verb: Word, claim: Claim) -> bool:
    """Whether a title or another line puts the person in charge of the verb's very object."""
    things = content(claim.text.rest_of_phrase(verb))[-1:]
    stems = {word.stem for word in things if word.role == "specific" or word.stem_in("staff")}
    for line in claim.position.lines:
        for phrase in line.phrases:
            passage, whole = Passage(line, phrase), Passage(line, line.clause_of(phrase[0]))
            if stems & {w.stem for w in phrase} and _commands(passage) and not share_in(whole):
                return phrase[0].role != "joint" or phrase[0].lower == "and"
    return False


def _only_minds(verb: Word, origin: Passage, claim: Claim) -> bool:
    """To supervise children or a playground commands nobody."""
    things = content(claim.text.rest_of_phrase(verb))
    is_minded = any(word.stem_in("served") or word.lower == "duty" for word in origin.words)
    is_told = bool(shared(things[-1:], origin.words)) and not any(map(is_person, things))
    return verb.lower.startswith("supervis") and is_minded and is_told and not share_in(origin)


def _has_same(word: Word, origin: Passage) -> bool:
    """The source uses the verb itself, and not of someone whom the person helped."""
    same = [each for each in origin.words if each.stem == word.stem]
    if share_in(origin):
        return any(each.index <= origin.words[0].index + 1 for each in same)
    return any(each.is_verb or each.after_pause for each in same)


def _acted(passage: Passage) -> bool:
    """Whether it tells a deed of its own, and not only what came of one."""
    first = content(passage.words)[:1]
    return not any(word.stem_in("up", "down", "better", "effects") for word in first)


def _commands(passage: Passage) -> bool:
    """Whether the passage puts its author in charge. "The manager" is someone else."""
    minds_staff = _MINDING.search(passage.text) and any(w.stem_in("staff") for w in passage.words)
    return bool(minds_staff) or any(
        word.stem_in("in command") and passage.line.previous(word) not in ("the", "my", "our")
        for word in passage.words
    )


def _has_no_people(origin: Passage, claim: Claim) -> bool:
    """Running the calendars shows command, but of nobody."""
    theirs = (*origin.line.words, *claim.cited.words)
    shows_people = any(is_person(w) and not w.written_in("bosses") for w in theirs)
    is_boss = any(source(p.title).has("bosses") for p in claim.resume.positions)
    return not (shows_people or is_boss or claim.cited.has("workplaces", "tending"))


def _opens_with_one_of(verbs: str, origin: Passage) -> bool:
    return any(word.stem_in(verbs) for word in content(origin.words)[:2])


def _is_their_job(verb: Word, claim: Claim) -> bool:
    """One whose title puts them in charge leads the team that their fact speaks of."""
    title = claim.setting.lines[0].content if claim.setting.lines else []
    in_charge = any(word.written_in("bosses") for word in title)
    is_deputy = any(word.written_in("junior ranks") for word in title)
    team = [word for word in claim.text.after(verb, 9) if is_person(word)]
    return in_charge and not (is_deputy or claim.is_summary) and bool(claim.named & set(team))


def _manages_people(verb: Word, claim: Claim) -> bool:
    """Whether the verb's object is people, or a place where people work. One drives neither."""
    if verb.lower in ("drive", "drives", "drove"):
        return False
    governed = content(claim.text.rest_of_phrase(verb))
    return bool(governed) and (is_person(governed[-1]) or governed[-1].stem_in("workplaces"))


def _overstated_stage(clause: Words, origin: Passage, claim: Claim) -> str | None:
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
            and first.is_verb
            and not first.stem_in("up", "down", "better", "sharing")
            and claim.text.next(first) != "forward"
        )
        if said := done or [first] * (stage == "tentative" and stands_alone and is_deed):
            return f'"{said[0].text}" presents as done what {fault}'
    return None


def _ranks(claim: Claim) -> Iterator[Words]:
    for word in claim.text.content:
        if not word.written_in("ranks"):
            continue
        phrase = claim.text.phrase_of(word)
        held = word.stem in claim.setting.stems or any(
            each.stem == word.stem
            and not share_in(Passage(line, line.clause_of(each)))
            and line.phrase_of(each)[0].lower not in ("for", "with", "to", "under")
            for line in claim.cited.lines
            for each in line.words
        )
        if phrase[0].lower == "as" and not held and not _commands_somewhere(claim):
            yield phrase


def _commands_somewhere(claim: Claim) -> bool:
    passages = (Passage(line, clause) for line in claim.cited.lines for clause in line.clauses)
    return any(_commands(each) and not share_in(each) for each in passages)
