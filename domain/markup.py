"""How a second reader labels the numbered lines of a resume, and the text that this picks out."""

from pydantic import Field

from domain.frozen import Frozen


class LabelledPosition(Frozen):
    """Every value is an id, so a model can add no word of its own."""

    heading: str = Field(default="", description="The heading that it stands under: L4.")
    title: str = Field(description="A whole line, L5, or some of its words, L5:1-2.")
    company: str = ""
    place: str = ""
    dates: str = ""
    facts: tuple[str, ...] = Field(
        default=(), description="Whole lines that say what was done. One that wraps is L8+L9."
    )
    notes: tuple[str, ...] = Field(default=(), description="Its other lines, such as tools.")


class LabelledSection(Frozen):
    heading: str = ""
    lines: tuple[str, ...] = Field(default=(), description="Lines, L20, or runs of them, L20-L25.")


class Labels(Frozen):
    positions: tuple[LabelledPosition, ...]
    sections: tuple[LabelledSection, ...] = Field(
        default=(), description="Every line that belongs to no position."
    )


class MarkedPosition(Frozen):
    title: str
    company: str = ""
    place: str = ""
    dates: str = ""
    heading: str = ""
    facts: tuple[str, ...] = ()
    """A bullet opens with `- `, which is indented if it is nested."""
    notes: tuple[str, ...] = ()


class MarkedSection(Frozen):
    heading: str = ""
    lines: tuple[str, ...] = ()


class Markup(Frozen):
    """The document's own masked text, as code copied it from the labelled lines."""

    positions: tuple[MarkedPosition, ...]
    sections: tuple[MarkedSection, ...] = ()
