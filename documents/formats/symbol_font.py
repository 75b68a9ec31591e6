"""The Symbol font, whose signs and Greek letters arrive as private-use characters."""

import re
from string import ascii_letters

_SYMBOL_FONT = dict(
    zip(
        ascii_letters + "\xa3\xa5\xab\xac\xad\xae\xaf\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xbb\xd2\xd3\xd4-",
        "αβχδεφγηιϕκλµνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ≤∞↔←↑→↓°±≥×•÷≠≈®©™−",
        strict=True,
    )
)
PRIVATE_USE = 0xF000


def from_symbol_font(text: str) -> str:
    def letter(match: re.Match[str]) -> str:
        code = chr(ord(match[0]) - PRIVATE_USE)
        return _SYMBOL_FONT.get(code, code if code.isascii() else "•")

    return re.sub("[\uf020-\uf0ff]", letter, text)
