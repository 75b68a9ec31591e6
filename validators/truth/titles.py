"""The titles that a summary gives the person, against those that they held."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from domain.resume import Position, Resume
from language.counting import listed
from language.terms import mentions, spelling
from language.verbs import form_of
from validators.truth.claim import Claim, quoted
from validators.truth.job_names import titles_held
from validators.truth.parsed_text import ParsedText, Word, Words, content, parse
from validators.truth.source import same_meaning, source
from validators.truth.vocabulary import entries, pattern

_AIDE = re.compile(r"(?i)\b(?:assistant|[EP]A|secretary|aide|advis[eo]r|staff)$")
_AFTER_A_ROLE = ("with", "who", "at", "for", "and")


def title_faults(claim: Claim) -> Iterator[str]:
    finders = (_borrowed_identity, _unheld_title, _served_title, _added_rank, _dropped_rank)
    for find in (*finders, _unearned):
        yield from find(claim)


def _borrowed_identity(claim: Claim) -> Iterator[str]:
    if not claim.posting:
        return
    title = re.split(r"[,(|]| [-–] ", claim.posting.title or "")[0].strip()
    title = "" if claim.is_upheld and _may_be_held(parse(title), claim) else title
    for name, what in ((title, "title"), (claim.posting.company, "company")):
        if name and mentions(claim.text.text, name) and not mentions(claim.position.text, name):
            yield f"{quoted(name)} is the posting's {what}; the resume has {_titles(claim.resume)}"


def _may_be_held(title: ParsedText, claim: Claim) -> bool:
    """Whether it may be a held title in other words: "Security Officer" for "Security Guard".
    One word may be new to the resume, if it is no rank, licence or profession.
    """
    words, titles = title.content, _held(claim.resume)
    held = {word for word in words if any(_has(each, word) for each in titles)}
    known = held | (claim.position.backs(title) - set(words[-1:]))
    new = [word for word in words if word not in known]
    is_higher = any(word.written_in("ranks", "title ranks", "earned") for word in words)
    return bool(held) and len(new) < 2 and not (is_higher or any(map(_takes_more_than_words, new)))


def _unheld_title(claim: Claim) -> Iterator[str]:
    """As in "Controller with ...", from one who was an Accountant."""
    phrases = claim.text.phrases
    if len(phrases) < 2 or phrases[1][0].lower not in ("with", "who"):
        return
    role = [word for word in content(phrases[0]) if not word.stem_in("summary words")]
    if not role or phrases[0][0].role == "joint" or _is_a_title(role, claim):
        return
    has_a_verb = any(word.lower in ("has", "have", "had") for word in phrases[0][1:])
    is_anyone = role[-1].written_in("anyone") or role[-1].lower.endswith("person")
    is_a_quality = role[-1].lower.endswith("ed") or role[-1].written_in("role endings")
    if has_a_verb or is_anyone or is_a_quality or _is_deed(role[0]):
        return
    new = [w for w in role if w in claim.new and (w is role[-1] or w.written_in("ranks"))]
    if any(not claim.is_upheld or _takes_more_than_words(word) for word in new):
        yield _no_title(role, claim)


def _served_title(claim: Claim) -> Iterator[str]:
    """As in "Chief Executive with ...", from an Assistant to the Chief Executive."""
    parted = [title.partition(" to ") for title in _held(claim.resume)]
    for role in _roles(claim.text):
        name = claim.text.span(role)
        is_served = any(_AIDE.search(own) and mentions(boss, name) for own, _, boss in parted)
        if is_served and not any(mentions(own, name) for own, _, _ in parted):
            yield _no_title(role, claim)


def _takes_more_than_words(name: Word) -> bool:
    """Anyone who sells is a seller, but nobody is a manager or a nurse by description."""
    return name.written_in("ranks", "professions") or name.text.isupper()


def _is_a_title(role: Words, claim: Claim) -> bool:
    said = claim.text.span(role)
    return any(mentions(title, said) for title in _held(claim.resume))


def _unearned(claim: Claim) -> Iterator[str]:
    """As in "qualified assessor", where no title or certificate has the word."""
    if claim.is_upheld and claim.resume.texts_of("certificates", "education"):
        return
    for word in claim.text.content:
        role = list(takewhile(_continues_a_role, claim.text.after(word, 4)))
        if not (word.written_in("earned") and role and _is_person(role[-1])):
            continue
        known = claim.setting.backs(claim.text) | claim.named
        if not (role[-1] in known or role[-1].written_in("anyone")):
            yield _no_title([word, *role], claim)


def _is_person(word: Word) -> bool:
    return word.lower.endswith(("ant", "er", "ist", "ian", "or")) or word.written_in("other trades")


def _added_rank(claim: Claim) -> Iterator[str]:
    """As in "Senior Accountant", from one who was a Senior Clerk and an Accountant."""
    names = (*(line.text for line in claim.setting.lines), *_held(claim.resume))
    held = [set(spelling(name)) for name in names]
    for role in _roles(claim.text):
        titled = (word for word in role if not word.text.endswith(("'s", "’s")))
        ranks = {word.stem for word in titled if word.written_in("ranks", "title ranks")}
        is_held = any(ranks | {role[-1].stem} <= title for title in held)
        in_a_title = any(_has(p.title, role[-1]) for p in claim.resume.positions)
        leads = role[-1].lower == "leader" and len(ranks) == 1 and _has_led(claim.resume)
        is_held = is_held or _has_served_as(role, claim) or _may_have_the_rank(role, claim)
        if ranks and not (is_held or leads) and (role[-1].written_in("ranks") or in_a_title):
            yield _no_title(role, claim)


def _may_have_the_rank(role: Words, claim: Claim) -> bool:
    """Whether a rank may be the held one in other words: "lead" for Team Leader, "executive" for
    Vice President, "acting foreman" where a fact has it. The "general" of "general ledger" is none.
    """
    ranks = [word for word in role if word.written_in("ranks", "title ranks")]
    if not claim.is_upheld or len(ranks) != 1:
        return False
    if ranks[0] not in role[-2:]:
        return ranks[0].lower == "general"
    name = re.escape(claim.text.span(role[-2:]))
    if role[1:] and re.search(rf"(?i)(?<!the )(?<!our )(?<!my )\b{name}\b", claim.position.text):
        return True
    alike = (entry.split() for entry in entries("like ranks"))
    held = {word for rank, *words in alike if rank == role[-1].lower for word in words}
    return any(held.intersection(p.title.lower().split()) for p in claim.resume.positions)


def _has_served_as(role: Words, claim: Claim) -> bool:
    """Whether it says "as team lead" just as one of the person's facts does."""
    served = f"as {claim.text.span(role)}".lower()
    said = re.compile(rf"(?i)\b{re.escape(served)}\b(?!['’])")
    facts = (fact for position in claim.resume.positions for fact in position.facts)
    return bool(said.search(claim.text.text)) and any(said.search(fact.text) for fact in facts)


def _has_led(resume: Resume) -> bool:
    """A "marketing leader" is a description, true of a Marketing Manager."""
    titles = (source(position.title) for position in resume.positions)
    in_charge = (title for title in titles if title.has("bosses", "heads"))
    return any(not title.has("junior ranks") for title in in_charge)


def _no_title(role: Words, claim: Claim) -> str:
    return f"{claim.text.quote(role)} is no title held; the resume has {_titles(claim.resume)}"


def _dropped_rank(claim: Claim) -> Iterator[str]:
    """As in "Electrician with ...", from an Apprentice Electrician."""
    resume = claim.resume
    for role in _roles(claim.text):
        head = role[-1]
        like = [p for p in resume.positions if _has(p.title, head)]
        if claim.is_upheld and not any(_names(p.title, head) for p in like):
            continue
        # In "Court and legal support professional", the first word is a field.
        if claim.text.next(head) == "and" and not any(_ends_in(p.title, head) for p in like):
            continue
        if head.written_in("anyone") or not like or not all(_is_below(p, role) for p in like):
            continue
        # A nursing assistant who has a nurse's licence may be called a nurse.
        papers = (line for line in resume.texts_of("certificates") if _has(line, head))
        unearned = pattern("unfinished", "understudies")
        if not any(_names(line, head) and not unearned.search(line) for line in papers):
            yield f"{claim.text.quote(role)} is more than the title held, {quoted(like[0].title)}"


def _roles(text: ParsedText) -> Iterator[Words]:
    """What the person is called: at the start of the sentence, or after "as" or "former"."""
    starts = [word.index + 1 for word in text.words if word.lower in ("as", "former")]
    for start in (0, *starts):
        rest = list(dropwhile(lambda word: _is_praise(word, text), text.words[start:]))
        role = rest[:1] + list(takewhile(_continues_a_role, rest[1:]))
        doings = (n for n in range(1, len(role)) if _starts_a_doing(role[n - 1], role[n]))
        if role and not role[-1].written_in("ranks"):
            role = role[: next(doings, None)]
        if not role or not role[0].is_content or role[-1].lower.endswith(("s", "ing")):
            continue
        is_deed = _is_deed(role[0]) or (role[0].is_verb and role[0].lower.endswith("ed"))
        closed = all(w.role != "joint" or w.lower in _AFTER_A_ROLE for w in text.after(role[-1]))
        closed |= role[-1].written_in("bosses") and text.next(role[-1]) == "of"  # "Head of Sales"
        is_deed &= not (
            role[0].lower.endswith("ing") and role[-1].written_in("ranks")
        )  # "Sewing supervisor"
        has_object = any(w.role in ("article", "number") for w in text.after(role[-1]))
        if (start or closed) and not has_object and (not is_deed or role[0].written_in("earned")):
            yield role


def _is_deed(word: Word) -> bool:
    """A sentence that opens on "Holds" or "Ran" calls the person nothing."""
    form = form_of(word.lower)
    is_verb = form.tense != "base" if form else word.is_verb or word.lower.endswith("s")
    return is_verb and bool(form or word.stem_in("plain verbs")) and not word.written_in("earned")


def _is_praise(word: Word, text: ParsedText) -> bool:
    """What may stand before a title: "A reliable and detail-oriented"."""
    leads_a_compound = text.is_hyphenated(word) and any(
        each.stem_in("summary words") for each in text.after(word)
    )
    return (
        word.lower in ("a", "an", "the", "and") or word.stem_in("summary words") or leads_a_compound
    )


def _starts_a_doing(person: Word, word: Word) -> bool:
    """The "providing" of "assistant providing support"."""
    is_person = person.lower.endswith(("ant", "er", "ist", "ian", "tor"))
    return is_person and word.text.islower() and word.lower.endswith("ing")


def _continues_a_role(word: Word) -> bool:
    ends = word.after_pause or word.lower.endswith("ed") or word.written_in("role endings")
    return word.is_content and not ends


def _has(title: str, head: Word) -> bool:
    return any(same_meaning(head, word) for word in parse(title).content)


def _ends_in(title: str, head: Word) -> bool:
    return any(same_meaning(head, word) for word in parse(title).content[-1:])


def _names(line: str, head: Word) -> bool:
    return any(word.lower == head.lower for word in parse(line).content)


def _is_below(position: Position, role: Words) -> bool:
    """A junior developer is a developer, but an associate director is no director."""
    lists = ("understudies", "junior ranks") if role[-1].written_in("ranks") else ("understudies",)
    said = source(" ".join(word.text for word in role))
    title = parse(position.title)
    own = (
        phrase for phrase in title.phrases if any(same_meaning(role[-1], word) for word in phrase)
    )
    near = [word for phrase in own for word in phrase]
    # `Engineer (Intern)` and `Assistant to the Director` have the rank in a phrase of its own.
    near += [phrase[0] for phrase in title.phrases if len(phrase) == 1]
    return not said.has(*lists) and any(word.written_in(*lists) for word in near)


def _held(resume: Resume) -> list[str]:
    """Each title, also with what shop talk leaves off: a "Junior Sous" is a Junior Sous Chef."""
    return [title for position in resume.positions for title in titles_held(position, resume)]


def _titles(resume: Resume) -> str:
    return listed([quoted(title) for title in dict.fromkeys(p.title for p in resume.history)][:4])
