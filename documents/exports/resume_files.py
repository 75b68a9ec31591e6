"""The resume in every format, each read back and compared with what went in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from documents.exports import markdown, plain, word
from documents.exports.layout import Layout, lay_out
from documents.exports.pdf import PdfError, to_pdf
from documents.exports.readback import altered, lost_characters, named
from domain.resume import Resume

PDF = "resume.pdf"


@dataclass(frozen=True)
class ResumeFiles:
    contents: dict[str, bytes]
    pages: int | None
    warnings: tuple[str, ...]


def resume_files(resume: Resume, headings: Sequence[str] = ()) -> ResumeFiles:
    layout = lay_out(resume, headings)
    warnings: list[str] = []
    if layout.unprintable:
        warnings.append(f"Control characters were left out: {named(layout.unprintable)}.")
    try:
        pdf = to_pdf(layout)
    except PdfError as error:
        pdf = None
        warnings.append(f"{PDF} was not written: {error}. Send resume.docx, or save it as a PDF.")

    as_markdown, as_text = plain.to_markdown(layout), plain.to_text(layout)
    as_docx = word.to_docx(layout, tight=bool(pdf and pdf.tight))
    contents = {
        "resume.md": as_markdown.encode(),
        "resume.txt": as_text.encode(),
        "resume.docx": as_docx,
    }
    warnings += _differences("resume.md", layout, markdown.shown(as_markdown))
    warnings += _differences("resume.txt", layout, as_text)
    warnings += _differences("resume.docx", layout, word.text_of(as_docx))
    if pdf:
        contents[PDF] = pdf.content
        warnings += _missing_glyphs(layout, pdf.text) or _differences(PDF, layout, pdf.text)
    return ResumeFiles(contents, len(pdf.pages) if pdf else None, tuple(warnings))


def _missing_glyphs(layout: Layout, read: str) -> list[str]:
    if not (lost := lost_characters(layout, read)):
        return []
    return [
        f"{PDF} is missing {named(lost)}: no installed font could show them. Send resume.docx, "
        "or install a font that has them (the Noto family covers most scripts) and run again."
    ]


def _differences(name: str, layout: Layout, read: str) -> Iterator[str]:
    for text in altered((part for row in layout.rows for part in row.parts), read):
        yield f'{name} does not read back as written. Check it at "{text}".'
