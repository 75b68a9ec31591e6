"""The resume in every format, each read back and compared with what went in."""

from collections.abc import Iterator, Sequence

from documents.exports import markdown, text_files, word
from documents.exports.layout import Layout, lay_out
from documents.exports.pdf import Pdf, PdfError, to_pdf
from documents.exports.readback import altered, named
from documents.output_folder import Rendered
from domain.resume import Resume

PDF = "resume.pdf"


def resume_files(resume: Resume, headings: Sequence[str] = ()) -> Rendered:
    layout = lay_out(resume, headings)
    warnings: list[str] = []
    if layout.unprintable:
        warnings.append(
            f"Characters that cannot be printed were left out: {named(layout.unprintable)}."
        )
    try:
        pdf = to_pdf(layout)
    except PdfError as error:
        pdf = None
        warnings.append(f"{PDF} was not written: {error}. Send resume.docx, or save it as a PDF.")

    as_markdown, as_text = text_files.to_markdown(layout), text_files.to_text(layout)
    as_docx = word.to_docx(layout.tightened() if pdf and pdf.tight else layout)
    contents = {
        "resume.md": as_markdown.encode(),
        "resume.txt": as_text.encode(),
        "resume.docx": as_docx,
    }
    warnings += _differences("resume.md", layout.texts, markdown.shown(as_markdown))
    warnings += _differences("resume.txt", layout.texts, as_text)
    warnings += _differences("resume.docx", layout.texts, word.text_of(as_docx))
    if pdf is None:
        return Rendered(contents, stale=(PDF,), warnings=tuple(warnings))
    warnings += _pdf_faults(layout, pdf)
    return Rendered(contents | {PDF: pdf.content}, pages=len(pdf.pages), warnings=tuple(warnings))


def _pdf_faults(layout: Layout, pdf: Pdf) -> Iterator[str]:
    if pdf.missing:
        yield (
            f"{PDF} shows empty boxes for {named(pdf.missing)}: no installed font has the glyphs. "
            "Send resume.docx, or install a font that has them (the Noto family covers most "
            "scripts) and run again."
        )
    drawn = [text for text in layout.texts if set(pdf.missing).isdisjoint(text)]
    yield from _differences(PDF, drawn, pdf.text)


def _differences(name: str, texts: Sequence[str], read: str) -> Iterator[str]:
    for text in altered(texts, read):
        yield f'{name} does not read back as written. Check it at "{text}".'
