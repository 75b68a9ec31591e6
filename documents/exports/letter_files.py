"""A letter in its resume's theme, as DOCX, PDF and text, and its evidence for the report."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from documents.exports import word
from documents.exports.layout import Layout, Row, layout_of, letterhead, paper_for
from documents.exports.pdf import PdfError, to_pdf
from documents.exports.readback import altered, named
from documents.exports.report_blocks import Block, Items, Paragraph, Subheading, Table
from documents.exports.themes import (
    NORMAL,
    ROOMY,
    TIGHTER,
    Density,
    Design,
    LineStyle,
    Style,
    design_of,
)
from documents.output_folder import Rendered
from domain.addressing import reference_in
from domain.letter import BASES, GREETING, OUTLINE_NOTICE, Letter
from domain.look import Look, Paper
from domain.posting import Posting
from domain.resume import Resume

PDF = "letter.pdf"
_PICTURES = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*")


def letter_files(letter: Letter, resume: Resume, posting: Posting, look: Look) -> Rendered:
    """`resume` is the one that is sent, whose letterhead it shares."""
    resume = _as_a_sender(resume)
    head = () if letter.is_outline else tuple(letterhead(resume))
    paper = look.paper or paper_for(resume.contact)
    rows = _outline(letter) if letter.is_outline else _rows(letter, resume, posting, paper)
    kind = "Outline" if letter.is_outline else letter.order.name
    layout = layout_of([*head, *rows], resume.contact.name, kind)
    designs = [_design(look, paper, density) for density in (ROOMY, NORMAL, *TIGHTER)]
    contents = {"letter.txt": _text(letter, layout).encode()}
    try:
        for design in designs if letter.order.form != "statement" else designs[1:2]:
            if len((pdf := to_pdf(layout, design)).pages) == 1:
                break
    except PdfError as error:
        contents["letter.docx"] = word.to_docx(layout, designs[1])
        return Rendered(contents, (PDF,), warnings=(f"{PDF} was not written: {error}.",))
    contents |= {"letter.docx": word.to_docx(layout, pdf.design), PDF: pdf.content}
    drawn = filter(set(pdf.missing).isdisjoint, layout.texts)
    warnings = [f'Check {PDF} at "{text}".' for text in altered(drawn, pdf.text)]
    if pdf.missing:
        warnings.append(f"{PDF} shows empty boxes for {named(pdf.missing)}. Send letter.docx.")
    return Rendered(contents, pages=len(pdf.pages), warnings=tuple(warnings))


def letter_blocks(letter: Letter) -> Iterator[Block]:
    body = letter.body
    yield Subheading(letter.order.title)
    if letter.is_outline:
        yield Paragraph(OUTLINE_NOTICE, "quiet")
        return
    yield from (Paragraph(str(violation), "warn") for violation in body.violations)
    if body.left_for_user:
        yield Items(body.left_for_user, "Left for you to answer")
    if body.promises:
        yield Items(body.promises, "Promises for you to confirm")
    rows = (
        (
            sentence.text,
            "; ".join(BASES[basis] for basis in sentence.basis),
            " ".join(f'"{line}"' for line in (*sentence.resume_lines, *sentence.posting_lines)),
        )
        for sentence in body.sentences
    )
    yield Table([("Sentence", "Rests on", "Evidence"), *rows])
    if body.dropped:
        yield Items(letter.why_dropped, "Left out")


def _as_a_sender(resume: Resume) -> Resume:
    """The subject line does a headline's work, and a name is signed without its emoji."""
    name = " ".join(_PICTURES.sub("", resume.contact.name).split())
    return resume.replace(headline="", contact=resume.contact.replace(name=name))


def _design(look: Look, paper: Paper, density: Density) -> Design:
    """A letter has more room between its paragraphs than a resume."""
    design = design_of(look.theme, paper, density)
    paragraph = design.styles["paragraph"]
    styles: dict[Style, LineStyle] = {
        **design.styles,
        "paragraph": replace(paragraph, above=round(0.7 * paragraph.line, 1)),
        "entry": replace(design.styles["entry"], above=round(1.4 * paragraph.line, 1)),
    }
    return replace(design, styles=styles)


def _rows(letter: Letter, resume: Resume, posting: Posting, paper: Paper) -> Iterator[Row]:
    order, job = letter.order, posting.title or ""
    if (reference := reference_in(posting)) and reference not in job + letter.body.text:
        job += f" (reference {reference})"
    subject = "Application" if order.form == "letter" else order.name
    if order.form == "letter" and letter.dated:
        yield Row("paragraph", _written_out(letter.dated, paper))
    passages = list(letter.body.passages)
    if order.form == "letter" and passages and _is_subject(passages[0].text, posting):
        yield Row("entry", passages.pop(0).text.removesuffix("."))
    else:
        yield Row("entry", order.question or ": ".join(filter(None, (subject, job))))
    if order.form == "letter":
        yield Row("paragraph", letter.greeting)
    for passage in passages:
        yield Row("entry", passage.heading)
        yield Row("paragraph", passage.text)
    if order.form == "letter":
        yield Row("paragraph", _sign_off(letter, paper))
        yield Row("detail", _signed(resume.contact.name))


def _signed(name: str) -> str:
    """Capitals suit a letterhead, but no signature. A third word may be a credential."""
    own, comma, letters = name.partition(",")
    if not own.isupper() or sum(len(word.rstrip(".")) > 1 for word in own.split()) > 2:
        return name
    return re.sub(r"(?<=\bMc)\w", lambda letter: letter[0].upper(), own.title()) + comma + letters


def _sign_off(letter: Letter, paper: Paper) -> str:
    """Outside North America it depends on whether the reader is named."""
    if paper == "letter":
        return "Sincerely,"
    return "Yours faithfully," if letter.greeting == GREETING else "Yours sincerely,"


def _is_subject(text: str, posting: Posting) -> bool:
    """A line that only names the job, as some writers put under the greeting."""
    title = (posting.title or "").casefold()
    rest = text.casefold().removeprefix("re: ").removeprefix("application for ")
    return bool(title) and rest.startswith(title) and len(rest.removeprefix(title).split()) <= 4


def _written_out(day: date, paper: Paper) -> str:
    """The month comes first where US Letter paper is used."""
    return f"{day:%B} {day.day}, {day.year}" if paper == "letter" else f"{day.day} {day:%B %Y}"


def _outline(letter: Letter) -> Iterator[Row]:
    yield Row("heading", f"Outline for your {letter.order.name.lower()}")
    yield Row("paragraph", OUTLINE_NOTICE)
    yield Row("entry", letter.order.question)
    for point in letter.outline:
        yield Row("entry", point.need)
        yield from (Row("bullet", line) for line in point.evidence)
        if not point.evidence:
            yield Row("paragraph", "Your resume does not show this. Give an example, or say so.")


def _text(letter: Letter, layout: Layout) -> str:
    """An answer or a statement goes into a form's box, so it has no letterhead."""
    if letter.order.form != "letter" and not letter.is_outline:
        return f"{letter.body.text}\n"
    lines = [layout.rows[0].text]
    for _, row in pairwise(layout.rows):
        lines += [""] * (row.style in ("entry", "paragraph"))
        lines.append("- " * (row.style == "bullet") + row.text)
    return "\n".join(lines) + "\n"
