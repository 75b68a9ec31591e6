"""Finds the quantities in a text: 40%, 40 percent, $1.2M, 1,200,000, three, a dozen, 2x."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from language.quantities.quantity import Bound, Kind, Quantity, Unit
from language.word_lists import any_of, word_lists

_LISTS = word_lists(Path(__file__).parent.parent / "data" / "quantities.txt")


def _values(name: str) -> dict[str, float]:
    return {word: float(value) for value, *words in map(str.split, _LISTS[name]) for word in words}


_NUMBERS, _SCALES, _SUFFIXES = _values("numbers"), _values("scales"), _values("suffixes")
_ORDINALS, _PARTS, _MULTIPLES = _values("ordinals"), _values("parts"), _values("multiples")
_RATES = _values("rates")
_RATIOS = {
    f"{some} {link} {whole}": 100 * value / _NUMBERS[whole]
    for whole in ("three", "four", "five", "ten")
    for some, value in _NUMBERS.items()
    for link in ("in", "out of")
    if 0 < value < _NUMBERS[whole]
}
_UNITS = {
    word: Unit(dimension, size)
    for dimension in ("time", "weight", "length", "data")
    for word, size in _values(dimension).items()
}
_CURRENCIES = {word: e[0] for e in _LISTS["currencies"] for word in e.split()}
_BOUNDS: tuple[Bound, ...] = ("over", "under", "about")
_HEDGES = {words: bound for bound in _BOUNDS for words in _LISTS[bound]}

_N, _SCALE = any_of(_NUMBERS), any_of(_SCALES)
_QUANTITY = re.compile(
    rf"""(?<![^\W_])(?:
      (?P<label>24/7(?:/365)?|40[13]\(?[kb]\)?|501\(?c\)?\(?3\)?|1:1|\d+\.\d{{1,2}}(?:\.\d+)+)
    | (?P<figures>{_N}|\d|double|triple)[- ](?P<digit>figure|digit)s?\b
    | (?P<ratio>{any_of(_RATIOS)})\b(?![- ]{any_of(_UNITS)}\b)
    | (?:(?P<share>an?|{_N})[- ](?P<part>{any_of(_PARTS)})|half|halv(?:ed|es|ing))\b
        (?![- ](?:an?[- ])?(?:{_SCALE}|party|grade|shift|time)\b)
    | (?P<vague>(?:(?:tens|hundreds)\ of\ )?{_SCALE}s|multi-?(?:m|b)illion)\b
    | (?P<multiple>{any_of(_MULTIPLES)})\b(?!-(?!\w+ly\b)|\ (?:check|entry|book|shift))
    | (?P<ordinal>{any_of(_ORDINALS)}\b(?![- ]party)|\d+(?:st|nd|rd|th)\b|\#\d+\b)
    | (?P<sign>(?:US|CA?|AU?)?[$€£₹¥]\ ?|(?:USD|EUR|GBP)\ ?)?
      (?: (?P<digits>\d{{1,3}}(?:(?:,\d{{2,3}})*,\d{{3}}|(?:[\u202f\u00a0]\d{{3}})+)(?!\d)(?:\.\d+)?
            |(?P<continental>\d{{1,3}}(?:\.\d{{3}}){{2,}}(?:,\d\d?)?|\d+,\d\d?(?=\ ?[%€kM]))
            |\d+(?:\.\d+)?|\.\d+)
          (?:(?-i:(?P<suffix>{any_of(_SUFFIXES)}))\b)?(?P<scales>(?:\+?[- ]{_SCALE}\b)*)
        | (?P<words>(?:half[- ](?:a[- ])?(?={_SCALE})|an?\ (?={_SCALE}\b))?(?:{_N}|{_SCALE})
            (?:[- ]{_SCALE}|(?<=ty)[- ]{_N}|(?:(?<=hundred)|(?<=thousand))(?:\ and)?\ {_N})*
            (?:\ and\ a\ half)?)(?=\b|fold)
      )(?P<plus>\+(?!\d)|-plus\b)?
      (?: (?P<percent>\ ?%|[- ]?(?:per\ ?cent(?!age)|pct)\b)
        | (?P<times>[x×](?![^\W_])|[- ]?fold\b|\ times\b)
        | [- ](?P<currency>{any_of(filter(str.isalpha, _CURRENCIES))})\b
        | [- ]?(?!(?-i:M)\b)(?P<unit>{any_of(_UNITS)})\b
      )?(?P<more>\+(?!\d)|\ or\ (?:more|above|higher)\b|-(?:some|odd)\b)?
    | an?\ (?P<single>decade|hour|day|week|month|year)(?P<and_a_half>\ and\ a\ half)?\b
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_HEDGE = re.compile(rf"(?<![a-z])({any_of(_HEDGES)})[ -]?(?:an? )?$", re.IGNORECASE)
_RATE = re.compile(
    r"(?:[ -](?!(?:and|to|in|for|over|while|by|with|on|from|at|during|that|\w+ed)\b)[\w'-]+){0,4}?"
    rf"(?:(?: (?:a|an|per|each|every) | ?/ ?)({any_of(_RATES)})|(?: in)?[ -](\w+ly|annual))\b",
    re.IGNORECASE,
)
_RATE_OF_BOTH = re.compile(
    rf"(?: [a-z-]+){{1,2}} and(?: (?!{_N}\b|{any_of(_MULTIPLES)}|once|\w+ed\b)[a-z-]+){{1,3}}?"
    rf"(?<=s) (?:an?|per) ({any_of(_RATES)})\b"
)
"""In "40 calls and emails a day", no other number could own the period."""
_NAME_BEFORE = re.compile(r"(?:[^\s.;:!?] +[A-Z][\w.+#]*[ ]|\b[A-Z]{2,}[ -]|\b[A-Z]\w*-|\bv)$")
_NUMBERED = re.compile(r"\S +(?:Form|Schedule|Section|Chapter|Part|Title|Class|Type) $")
"""What follows these is a name even before a plural: "380 Form 1040 returns"."""
_PLURAL_AFTER = re.compile(r"\+? (?:[a-z-]+ )?(?!(?:as|was|is|across)\b)[a-z]+(?<!s)s\b")
_LENGTH_BEFORE = re.compile(r"\b(?:instead of|from|to|than|by|under|within|took|takes?|saved) $")
_RANGE = re.compile(r" ?(?:[-–—]|to) ?")
_IDIOM = re.compile(
    r"(?i)\b(?:one[- ](?:on|to)[- ]one|1[- ]on[- ]1|six sigma|zero[- ](?:trust|to[- ]one))\b"
)


@lru_cache(maxsize=8192)
def quantities(text: str) -> tuple[Quantity, ...]:
    """In order of appearance. A range gives both its ends."""
    masked = _IDIOM.sub(lambda idiom: "_" * len(idiom[0]), text)
    found = [each for match in _QUANTITY.finditer(masked) if (each := _read(match))]
    for place in range(len(found) - 1):
        low, high = found[place : place + 2]
        if _RANGE.fullmatch(text, low.end, high.start):
            found[place : place + 2] = _as_range(low, high)
    return tuple(found)


def _read(match: re.Match[str]) -> Quantity | None:
    hedge = _hedge(match)
    bound, is_a_limit = _HEDGES.get(hedge, "exact"), hedge in _LISTS["limits"]
    blank = Quantity(
        match[0], 0, *match.span(), bound=bound, per_year=_rate(match), is_a_limit=is_a_limit
    )
    if match["digits"] or match["words"]:
        return _amount(match, blank)
    word = match[0].lower()
    if match["label"]:
        return replace(blank, value=float(re.sub(r"\D", "", word)[:15]), kind="label")
    if match["figures"] or match["vague"]:
        return replace(blank, value=_magnitude(match), bound="vague")
    if match["ratio"]:
        return replace(blank, value=_RATIOS[word], kind="percent", slack=2)
    if match["multiple"]:
        return replace(blank, value=_MULTIPLES[word], kind="multiple")
    if match["ordinal"]:
        rank = _ORDINALS.get(word) or float(word.strip("#stndrh"))
        return replace(blank, value=rank, kind="ordinal")
    if match["single"]:
        is_length = _LENGTH_BEFORE.search(match.string, max(0, match.start() - 12), match.start())
        unit = _UNITS[match["single"].lower()]
        if match["and_a_half"]:
            return replace(blank, value=1.5, unit=unit)
        return replace(blank, value=1, unit=unit) if is_length or "decade" in word else None
    return _fraction(match, blank)


def _amount(match: re.Match[str], blank: Quantity) -> Quantity | None:
    value, slack = _digits(match) if match["digits"] else (_spelled(match["words"]), 0)
    sign = (match["sign"] or match["currency"] or "").strip().lower()
    unit = Unit(_CURRENCIES.get(sign, sign[-1])) if sign else None
    kind = _kind(match, value)
    if kind == "count" and match.string[match.end() : match.end() + 1].isalpha():
        kind = "label" if len(match[0]) == 1 else kind  # 3D, 5S and 2FA are names; 480V is not
    if match["unit"] and not sign:
        unit = _UNITS[match["unit"].lower()]
        if match["unit"] == "S":
            kind, unit = "label", None
    return replace(blank, value=value, slack=slack, kind=kind, unit=unit)


def _digits(match: re.Match[str]) -> tuple[float, float]:
    written = match["digits"]
    if match["continental"]:
        written = written.replace(".", "").replace(",", ".")
    digits = re.sub(r"[^\d.]", "", written)
    scale = _SUFFIXES.get(match["suffix"], 1)
    for word in re.findall("[a-z]+", match["scales"].lower()):
        scale *= _SCALES[word]
    value = round(float(digits) * scale, 6)
    half_step = scale / 10 ** len(digits.partition(".")[2]) / 2
    return value, min(half_step, value * 0.03) if scale > 100 else 0


def _spelled(words: str) -> float:
    total = group = 0.0
    for word in re.findall("[a-z]+", words.lower()):
        if word in _NUMBERS or word == "half":
            group += _NUMBERS.get(word, 0.5)
        elif _SCALES.get(word, 0) >= 1000:
            total, group = total + (group or 1) * _SCALES[word], 0
        elif word in _SCALES:
            group = (group or 1) * _SCALES[word]
    return total + group


def _kind(match: re.Match[str], value: float) -> Kind:
    if match["sign"] or match["currency"]:
        return "money"
    if match["percent"] or match["times"]:
        return "percent" if match["percent"] else "multiple"
    if match[0] != match["digits"] or "," in match[0]:
        return "count"
    text, (start, end) = match.string, match.span()
    before = text[max(0, start - 30) : start]
    counts = _PLURAL_AFTER.match(text, end) and not before.endswith("-")
    if 1950 <= value <= 2050 and len(match[0]) == 4:
        dated = re.search(r"\b(?:in|since|during|the|[A-Z][A-Z]\w*) $|[-–]$", before)
        return "count" if counts and not dated else "year"
    if _NUMBERED.search(before):
        return "label"
    named = _NAME_BEFORE.search(before)
    return "label" if named and (not counts or named[0].strip().isupper()) else "count"


def _fraction(match: re.Match[str], blank: Quantity) -> Quantity | None:
    share, part = (match["share"] or "a").lower(), (match["part"] or "half").lower()
    before = match.string[max(0, match.start() - 24) : match.start()].lower()
    after = match.string[match.end() : match.end() + 12]
    portion = re.match(r" (?:of|less|fewer|more|faster)\b", after) or re.search(
        r"\bby\b|\b(?:down|up|fell|rose) (?:about |nearly |over |almost |roughly )?$", before
    )
    is_plain = part in ("half", "thirds") or "-" in match[0] or match[0].lower() == "one third"
    if not (is_plain or portion):
        if not part.startswith("quarter"):
            return replace(blank, value=_PARTS[part], kind="ordinal")
        # "Four quarters" is a time; "twice a quarter" is a rate.
        return replace(blank, value=_NUMBERS[share], unit=_UNITS[part]) if share != "a" else None
    if part == "half" and re.search(r"(?:first|second|latter) $", before):
        return None
    value = _NUMBERS.get(share, 1) / _PARTS[part]
    if period := re.match(r"[- ](?:(?:of )?an? )?(hour|day|year)", after):
        return replace(blank, value=value, unit=_UNITS[period[1]], per_year=None)
    return replace(blank, value=100 * value, kind="percent", slack=2)


def _magnitude(match: re.Match[str]) -> float:
    """The least value that the words allow."""
    if size := (match["figures"] or "").lower():
        return float(10 ** (int(_NUMBERS.get(size) or _MULTIPLES.get(size) or size) - 1))
    *many, scale = re.sub("multi-?", "", match[0].lower()).split(" of ")
    factor = {"tens": 10, "hundreds": 100}[many[0]] if many else 1
    return 2 * factor * _SCALES[scale.removesuffix("s")]


def _hedge(match: re.Match[str]) -> str:
    if match["plus"] or match["more"] or "+" in (match["scales"] or ""):
        return "over"
    hedge = _HEDGE.search(match.string, max(0, match.start() - 18), match.start())
    return hedge[1].lower() if hedge else ""


def _rate(match: re.Match[str]) -> float | None:
    rate = _RATE.match(match.string, match.end()) or _RATE_OF_BOTH.match(match.string, match.end())
    return _RATES.get((rate[1] or rate[2]).lower()) if rate else None


def _as_range(low: Quantity, high: Quantity) -> tuple[Quantity, Quantity]:
    """In "10-15%", "$5-10k", "2024-25" and "Years 7-9", each end lends the other what it lacks."""
    if low.kind == "year" and len(high.text) == 2 and 0 < high.value - low.value % 100 < 30:
        return low, replace(high, kind="year", value=low.value // 100 * 100 + high.value)
    if low.kind == "label" and high.kind == "count" and not high.unit:
        return low, replace(high, kind="label" if high.value < 20 else "count")
    if low.kind == "count" and high.measures and not low.unit:
        low = replace(low, kind=high.kind, unit=high.unit, per_year=high.per_year)
    elif low.kind == "money" and high.kind == "count" and not high.unit:
        high = replace(high, kind="money", unit=low.unit)
    scale = next((size for size in (1e9, 1e6, 1e3) if high.value >= size), 1)
    if high.slack and low.text[-1].isdigit() and low.value * scale < high.value:
        low = replace(low, value=low.value * scale)
    return low, high
