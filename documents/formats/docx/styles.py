"""What Word's styles and direct formatting add up to."""

import re
from dataclasses import dataclass, replace

from lxml.etree import _Element as Element

from documents.formats.styled_runs import BLACK, Colour

WHITE: Colour = (255, 255, 255)
_HIGHLIGHTS = {"white": WHITE, "black": BLACK}
_ANY_HIGHLIGHT: Colour = (255, 0, 255)
_MOST_ANCESTORS = 10


@dataclass(frozen=True)
class Format:
    bold: bool = False
    italic: bool = False
    hidden: bool = False
    struck: bool = False
    superscript: bool = False
    size: float = 11
    font: str = ""
    colour: Colour | None = None
    """None if Word chooses it, to stand out from the shading."""
    shading: Colour | None = None
    listed: bool = False
    level: int = 0
    indent: float = 0
    """In points."""
    space_above: float = 0
    heading: int = 0
    """1 for a title, 2 for the first level of heading, and so on."""


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str = "val") -> str:
    attributes = element.items() if element is not None else []
    return next((value for key, value in attributes if key.rpartition("}")[2] == name), "")


def colour_of(code: str) -> Colour | None:
    if not re.fullmatch(r"[0-9a-fA-F]{6}", code):
        return None
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def shading_of(shading: Element | None) -> Colour | None:
    if attribute(shading) == "solid":
        return colour_of(attribute(shading, "color")) or BLACK
    return colour_of(attribute(shading, "fill"))


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = root.findall("{*}style") if root is not None else []
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._resolved: dict[tuple[str, Format], Format] = {}
        defaults = root.find("{*}docDefaults/{*}rPrDefault/{*}rPr") if root is not None else None
        self.default = self._named("Normal", self.apply(defaults, Format()))

    def apply(self, properties: Element | None, base: Format, named: bool = True) -> Format:
        """`base` as changed by a paragraph's or a run's properties."""
        for setting in properties if properties is not None else ():
            if tag_of(setting) in ("pStyle", "rStyle") and named:
                base = self._named(attribute(setting), base)
            else:
                base = _with_setting(setting, base)
        return base

    def shades_cells(self, table: Element) -> bool:
        """Whether the table's style colours any of its cells."""
        styles = self._ancestry(attribute(table.find("{*}tblPr/{*}tblStyle")))
        return any(shading_of(shading) for style in styles for shading in style.iter("{*}shd"))

    def _named(self, name: str, base: Format) -> Format:
        if (name, base) not in self._resolved:
            resolved = base
            for style in reversed(self._ancestry(name)):
                for properties in ("{*}pPr", "{*}rPr"):
                    resolved = self.apply(style.find(properties), resolved, named=False)
                resolved = _with_name(attribute(style.find("{*}name")).lower(), resolved)
            self._resolved[name, base] = resolved
        return self._resolved[name, base]

    def _ancestry(self, name: str) -> list[Element]:
        styles: list[Element] = []
        while name in self._styles and len(styles) < _MOST_ANCESTORS:
            styles.append(self._styles[name])
            name = attribute(styles[-1].find("{*}basedOn"))
        return styles


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else 0


def _with_name(name: str, base: Format) -> Format:
    if heading := re.fullmatch(r"title|heading ([1-9])", name):
        return replace(base, heading=int(heading[1] or 0) + 1)
    if listed := re.fullmatch(r"list (?:bullet|number) ?([1-9]?)", name):
        return replace(base, listed=True, level=int(listed[1] or 1) - 1)
    return base


def _with_setting(setting: Element, base: Format) -> Format:
    on = attribute(setting) not in ("0", "false", "off")
    match tag_of(setting):
        case "b":
            return replace(base, bold=on)
        case "i":
            return replace(base, italic=on)
        case "vanish":
            return replace(base, hidden=on)
        case "sz":
            return replace(base, size=_number(attribute(setting)) / 2 or base.size)
        case "color":
            return replace(base, colour=colour_of(attribute(setting)))
        case "strike" | "dstrike":
            return replace(base, struck=on or (base.struck and tag_of(setting) == "dstrike"))
        case "vertAlign":
            return replace(base, superscript=attribute(setting) == "superscript")
        case "rFonts" if attribute(setting, "ascii"):
            return replace(base, font=attribute(setting, "ascii"))
    return _with_layout(setting, base)


def _with_layout(setting: Element, base: Format) -> Format:
    match tag_of(setting):
        case "shd":
            return replace(base, shading=shading_of(setting) or base.shading)
        case "highlight" if attribute(setting) != "none":
            return replace(base, shading=_HIGHLIGHTS.get(attribute(setting), _ANY_HIGHLIGHT))
        case "numPr":
            level = _number(attribute(setting.find("{*}ilvl")))
            number = attribute(setting.find("{*}numId"))
            return replace(base, listed=number != "0" if number else base.listed, level=level)
        case "ind":
            twips = attribute(setting, "left") or attribute(setting, "start")
            return replace(base, indent=_number(twips) / 20)
        case "spacing" if attribute(setting, "before"):
            return replace(base, space_above=_number(attribute(setting, "before")) / 20)
    return base
