"""Which word of the source each word of a rewrite renders. A word of the source is spent once."""

from collections import Counter
from dataclasses import dataclass

from validators.truth.parsed_text import ParsedText, Word, Words, content
from validators.truth.parts import parts
from validators.truth.source import Source, same_meaning, source


@dataclass(frozen=True)
class Alignment:
    kept: frozenset[Word]
    """The words of the rewrite that the source has, as they are or as a name or synonym."""
    swapped: frozenset[Word]
    """Those that stand where the source has another: "missing" for the "lost" of "lost mail"."""
    spare: frozenset[Word]
    """The source's words that nothing keeps: those swapped, and those left out."""
    left_out: list[Words]
    """Of each phrase of the source, the words that nothing renders."""
    omitted: frozenset[Word]
    """Those of them whose whole clause is gone. No mere phrase stands for these."""


def align(text: ParsedText, cited: Source) -> Alignment:
    phrases = [content(p) for line in cited.lines for part in parts(line) for p in part.phrases]
    spelled = {word for line in cited.lines for word in source(text.text).spells(line)}
    spare = [word for word in content(cited.words) if word not in spelled]
    uses = Counter(word.stem for word in cited.words)
    origins: dict[Word, Words] = {}
    named = cited.names(text)
    named_words = [word for word in text.words if word.is_content or word.quantity]
    for word in _by_neighbours([w for w in named_words if w in named], text, cited):
        if word.stem not in uses or uses[word.stem] > 0:
            origins[word] = [each for each in cited.words if each.stem == word.stem]
            uses.subtract([word.stem] * (word.stem in uses))
    for word in (word for word in text.content if word not in named):
        if twin := next((each for each in spare if same_meaning(word, each)), None):
            origins[word] = [twin]
            spare.remove(twin)
    swapped, unkept = set(), frozenset(spare)
    for part in parts(text):
        for phrase in part.phrases:
            theirs = {each for word in phrase for each in origins.get(word, ())}
            place = [each for words in phrases if theirs.intersection(words) for each in words]
            for word in (word for word in content(phrase) if word not in origins):
                is_verb = word is part.verb
                rivals = (
                    each
                    for each in spare
                    if (each in place and each.opens_sentence <= is_verb)
                    or (word.opens_sentence and each.opens_sentence)
                )
                says_little = word.stem_in("doing") if is_verb else word.role == "plain"
                if not says_little and (twin := next(rivals, None)):
                    swapped.add(word)
                    spare.remove(twin)
    left_out = ([word for word in words if word in spare] for words in phrases)
    clauses = (content(part.words) for line in cited.lines for part in parts(line))
    omitted = frozenset(w for words in clauses if set(words) <= set(spare) for w in words)
    kept = frozenset(origins)
    return Alignment(kept, frozenset(swapped), unkept, [*filter(None, left_out)], omitted)


def _by_neighbours(words: Words, text: ParsedText, cited: Source) -> Words:
    """Of two uses of a word, the one with the source's neighbour is its rendering."""
    pairs = {(a.stem, b.stem) for line in cited.lines for a in line.words for b in line.after(a)}

    def is_alone(word: Word) -> bool:
        before = any((each.stem, word.stem) in pairs for each in text.before(word))
        return not (before or any((word.stem, each.stem) in pairs for each in text.after(word)))

    return sorted(words, key=is_alone)
