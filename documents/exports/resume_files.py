"""The resume in every format, each read back and compared with what went in."""

import json
from collections.abc import Collection, Iterable, Iterator

from documents.exports import markdown, text_files, word
from documents.exports.layout import Layout, lay_out, paper_for
from documents.exports.links import hides_address
from documents.exports.losses import printable_lines
from documents.exports.paging import best_pdf
from documents.exports.pdf import Pdf, PdfError
from documents.exports.readback import altered, named
from documents.exports.themes import design_of
from documents.output_folder import Rendered
from documents.resumes import to_json_resume
from documents.resumes.layout.conservation import strings_in, tokens
from domain.look import Look
from domain.resume import Resume
from language.counting import counted

PDF = "resume.pdf"
_FIELD_LABELS = {"score", "courses", "keywords"}
"""The reader of JSON Resume puts these before the values of the fields so named."""


def resume_files(resume: Resume, look: Look) -> Rendered:
    layout, paper = lay_out(resume), look.paper or paper_for(resume.contact)
    warnings: list[str] = []
    if layout.unprintable:
        warnings.append(
            f"Characters that cannot be printed were left out: {named(layout.unprintable)}."
        )
    try:
        pdf = best_pdf(layout, look.theme, paper, look.pages)
    except PdfError as error:
        pdf = None
        warnings.append(f"{PDF} was not written: {error}. Send resume.docx, or save it as a PDF.")

    design = pdf.design if pdf else design_of(look.theme, paper)
    as_markdown, as_text = text_files.to_markdown(layout), text_files.to_text(layout)
    as_docx, as_json = word.to_docx(layout, design), to_json_resume(resume)
    contents = {
        "resume.md": as_markdown.encode(),
        "resume.txt": as_text.encode(),
        "resume.docx": as_docx,
        "resume.json": f"{json.dumps(as_json, indent=2, ensure_ascii=False)}\n".encode(),
    }
    warnings += _differences("resume.md", layout, markdown.shown(as_markdown), [as_markdown])
    warnings += _differences("resume.txt", layout, text_files.shown(as_text, layout), [as_text])
    warnings += _differences("resume.docx", layout, *word.read_back(as_docx))
    warnings += _missing_from_json(resume, "\n".join(strings_in(as_json)))
    if pdf is None:
        return Rendered(contents, stale=(PDF,), warnings=tuple(warnings))
    warnings += _pdf_faults(layout, pdf, look)
    return Rendered(contents | {PDF: pdf.content}, pages=len(pdf.pages), warnings=tuple(warnings))


def _pdf_faults(layout: Layout, pdf: Pdf, look: Look) -> Iterator[str]:
    if look.pages and len(pdf.pages) > look.pages:
        yield (
            f"{PDF} has {len(pdf.pages)} pages. It cannot be cut to {counted(look.pages, 'page')} "
            "without losing a job, a qualification or a requirement's only evidence."
        )
    if pdf.missing:
        yield (
            f"{PDF} shows empty boxes for {named(pdf.missing)}: no installed font has the glyphs. "
            "Send resume.docx, or install a font that has them (the Noto family covers most "
            "scripts) and run again."
        )
    yield from _differences(PDF, layout, pdf.text, pdf.addresses, undrawn=pdf.missing)


def _differences(
    name: str, layout: Layout, text: str, addresses: Collection[str], undrawn: Iterable[str] = ()
) -> Iterator[str]:
    drawn = filter(set(undrawn).isdisjoint, layout.texts)
    yield from (_check(name, each) for each in altered(drawn, text))
    for link in (link for row in layout.rows for link in row.links):
        is_spelt_out = not hides_address(link.text, link.url) and link.text in text
        if not is_spelt_out and not any(link.url in each for each in addresses):
            yield f'{name} has lost the link from "{link.text}" to {link.url}.'


def _missing_from_json(resume: Resume, text: str) -> Iterator[str]:
    """JSON Resume splits some lines into fields, so words are compared and not lines."""
    held = _FIELD_LABELS.union(tokens(text))
    lines = (*printable_lines(resume), *(link.url for link in resume.all_links))
    return (_check("resume.json", line) for line in lines if not held.issuperset(tokens(line)))


def _check(name: str, text: str) -> str:
    return f'{name} does not read back as written. Check it at "{text}".'
