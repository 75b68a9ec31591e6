"""Whether a text puts the person in charge, and whether the source does."""

import re
from itertools import takewhile

from language.stems import stem
from language.trade_terms import terms_in
from language.verbs import form_of
from validators.truth.claim import Claim, Passage
from validators.truth.parsed_text import Word, Words, content, is_person, parse
from validators.truth.parts import parts
from validators.truth.shared_work import share_in
from validators.truth.source import shared, source
from validators.truth.vocabulary import forms, pattern

_MINDING = re.compile(r"(?i)\blook\w* after\b")


def is_the_models_call(verb: Word, claim: Claim) -> bool:
    """One may supervise a playground, direct traffic or run a machine, and the source may say so in
    any words. So it may say in any words that the person had people under them.
    """
    if not claim.is_upheld:
        return False
    governed = claim.text.rest_of_phrase(verb)
    if manages_people(verb, claim) or any(word.stem_in("staff") for word in governed):
        is_counted = any(word.quantity for word in claim.text.rest_of_phrase(verb, ("of",)))
        return (is_counted and _is_a_boss(claim)) or _has_people_under(governed, claim)
    if verb.lower.startswith("supervis"):
        is_watch = claim.cited.has("served", "watching") or any(
            w.stem_in("served") for w in governed
        )
        return is_watch or not governed or _has_people_under(governed, claim)
    if verb.lower.startswith("direct"):
        return any(word.stem_in("steered") for word in governed)
    is_a_session = any(word.stem_in("sessions") for word in governed)
    return verb.stem_in("minding") or is_a_session or _has_people_under(governed, claim)


def _is_a_boss(claim: Claim) -> bool:
    """Whether each job that the text tells of has a title that puts the person in charge."""
    jobs = [p for p in claim.resume.positions if not set(p.facts).isdisjoint(claim.facts)]
    return bool(jobs) and all(_puts_in_charge(parse(job.title).content) for job in jobs)


def _puts_in_charge(title: Words) -> bool:
    is_deputy = any(word.written_in("junior ranks") for word in title)
    return any(word.written_in("bosses") for word in title) and not is_deputy


def _has_people_under(people: Words, claim: Claim) -> bool:
    """Whether a line about these people hints at authority over them: "six soldiers under me"."""
    named = [word for word in people if word.quantity or is_person(word)]
    lines = (line for line in claim.position.lines if named and shared(named, line.words))
    return any(
        not share_in(passage)
        and (
            pattern("authority").search(passage.text)
            or passage.words[0].stem_in("commanding", "running")
        )
        for line in lines
        for passage in (Passage(line, clause) for clause in line.clauses)
    )


def own_verb(clause: Words, kind: str, claim: Claim) -> Word | None:
    """A verb of this kind that has the resume's owner as its subject."""
    for word in clause:
        if not (
            word.written_in(kind) or _is_present_of(kind, word, claim)
        ) or claim.text.is_hyphenated(word):
            continue
        text = claim.text
        if any(
            m.start == word.start and text.text[m.end :][:1] == ":" for m in terms_in(text.text)
        ):
            continue  # A label: "Controlled substances:"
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


def commands_it_elsewhere(verb: Word, claim: Claim) -> bool:
    """Whether a title or another line puts the person in charge of the verb's very object."""
    things = content(claim.text.rest_of_phrase(verb))[-1:]
    stems = {word.stem for word in things if word.role == "specific" or word.stem_in("staff")}
    for line in claim.position.lines:
        for phrase in line.phrases:
            passage, whole = Passage(line, phrase), Passage(line, line.clause_of(phrase[0]))
            if stems & {w.stem for w in phrase} and commands(passage) and not share_in(whole):
                return phrase[0].role != "joint" or phrase[0].lower == "and"
    return False


def heads_their_own(verb: Word, origin: Passage, claim: Claim) -> bool:
    """A manager's summary may say "heading the department", whatever else they once covered."""
    things = content(claim.text.rest_of_phrase(verb))
    is_their_own = len(things) == 1 and things[0].lower in ("department", "team")
    titles = (parse(position.title).content for position in claim.resume.positions[:1])
    is_told = bool(shared(things, origin.words))
    return claim.is_summary and is_their_own and not is_told and any(map(_puts_in_charge, titles))


def only_minds(verb: Word, origin: Passage, claim: Claim) -> bool:
    """To supervise children or a playground commands nobody."""
    things = content(claim.text.rest_of_phrase(verb))
    is_minded = any(word.stem_in("served") or word.lower == "duty" for word in origin.words)
    is_told = bool(shared(things[-1:], origin.words)) and not any(map(is_person, things))
    return verb.lower.startswith("supervis") and is_minded and is_told and not share_in(origin)


def looked_after(claim: Claim) -> set[Word]:
    """Each "managed" of the very things that the source looked after. Not of people or places."""
    text, lines = claim.text, claim.cited.lines
    minded = (x.between(m.end(), len(x.text))[:5] for x in lines for m in _MINDING.finditer(x.text))
    theirs = {w.stem for words in minded for w in takewhile(lambda w: w.role != "joint", words)}
    verbs = (w for w in text.content if w.stem == stem("manage") and not manages_people(w, claim))
    return {
        verb
        for verb in verbs
        for thing in content(text.rest_of_phrase(verb))[-1:]
        if thing.stem in theirs and not thing.stem_in("served", "places")
    }


def has_same(word: Word, origin: Passage) -> bool:
    """The source uses the verb itself, and not of someone whom the person helped."""
    same = [each for each in origin.words if each.stem == word.stem]
    if share_in(origin):
        return any(each.index <= origin.words[0].index + 1 for each in same)
    return any(each.is_verb or each.after_pause for each in same)


def acted(passage: Passage) -> bool:
    """Whether it tells a deed of its own, and not only what came of one."""
    first = content(passage.words)[:1]
    return not any(word.stem_in("up", "down", "better", "effects") for word in first)


def commands(passage: Passage) -> bool:
    """Whether the passage puts its author in charge. "The manager" is someone else."""
    minds_staff = _MINDING.search(passage.text) and any(w.stem_in("staff") for w in passage.words)
    return bool(minds_staff) or any(
        word.stem_in("in command") and passage.line.previous(word) not in ("the", "my", "our")
        for word in passage.words
    )


def has_no_people(origin: Passage, claim: Claim) -> bool:
    """Running the calendars shows command, but of nobody."""
    theirs = (*origin.line.words, *claim.cited.words)
    shows_people = any(is_person(w) and not w.written_in("bosses") for w in theirs)
    is_boss = any(source(p.title).has("bosses") for p in claim.resume.positions)
    return not (shows_people or is_boss or claim.cited.has("workplaces", "tending"))


def opens_with_one_of(verbs: str, origin: Passage) -> bool:
    return any(word.stem_in(verbs) for word in content(origin.words)[:2])


def is_their_job(verb: Word, claim: Claim) -> bool:
    """One whose title puts them in charge leads the team that their fact speaks of."""
    title = claim.setting.lines[0].content if claim.setting.lines else []
    team = [word for word in claim.text.after(verb, 9) if is_person(word)]
    return _puts_in_charge(title) and not claim.is_summary and bool(claim.named & set(team))


def manages_people(verb: Word, claim: Claim) -> bool:
    """Whether the verb's object is people, or a place where people work. One drives neither."""
    if verb.lower in ("drive", "drives", "drove"):
        return False
    governed = content(claim.text.rest_of_phrase(verb))
    return bool(governed) and (is_person(governed[-1]) or governed[-1].stem_in("workplaces"))


def commands_somewhere(claim: Claim) -> bool:
    passages = (Passage(line, clause) for line in claim.cited.lines for clause in line.clauses)
    return any(commands(each) and not share_in(each) for each in passages)
