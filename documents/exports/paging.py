"""Choosing how densely to set a document, so that it makes good pages."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate

from documents.exports.layout import Layout, lay_out, paper_for
from documents.exports.losses import resume_to_send
from documents.exports.pdf import Pdf, PdfError, to_pdf
from documents.exports.themes import NORMAL, ROOMY, TIGHTER, Density, design_of
from documents.exports.typesetting import paragraphs_of
from domain.cuts import Cut
from domain.look import Look, Paper, ThemeName
from domain.result import TailorResult
from domain.resume import Resume

_SPILL = 0.45
"""A last page that is emptier than this is worth trying to save."""
_FULL = 0.97
_SPARSE = 0.75
"""A single page that is emptier than this looks better in larger type."""


def best_pdf(layout: Layout, theme: ThemeName, paper: Paper, most_pages: int | None) -> Pdf:
    """No tighter than it must be to meet `most_pages`, and to leave no page with a few lines."""

    def at(density: Density) -> Pdf:
        return to_pdf(layout, design_of(theme, paper, density))

    def is_good(pdf: Pdf) -> bool:
        is_short_enough = most_pages is None or len(pdf.pages) <= most_pages
        return is_short_enough and (len(pdf.pages) == 1 or pdf.last_page_filled >= _SPILL)

    density, pdf = NORMAL, at(NORMAL)
    if len(pdf.pages) == 1 and pdf.last_page_filled < _SPARSE:
        return min(at(ROOMY), pdf, key=lambda each: len(each.pages))
    for tighter in TIGHTER:
        if not is_good(pdf) and len((shorter := at(tighter)).pages) < len(pdf.pages):
            density, pdf = tighter, shorter
    if len(pdf.pages) > 1 or density == NORMAL:
        return pdf
    # Smaller type often frees more room than was needed. The rest goes back between the lines.
    spare = (_FULL - pdf.last_page_filled) * (pdf.design.height - 2 * pdf.design.top)
    taken = sum(paragraph.above for paragraph in paragraphs_of(layout, pdf.design))
    gaps = min(density.gaps * (1 + max(spare, 0) / taken), ROOMY.gaps)
    return min(at(density._replace(gaps=gaps)), pdf, key=lambda each: len(each.pages))


def fewest_cuts(
    original: Resume,
    result: TailorResult,
    look: Look,
    cutting_order: Callable[[], Sequence[Sequence[Cut]]],
) -> tuple[Cut, ...]:
    """The first few of the order. None is made that does not help to save a page."""
    tightest = design_of(look.theme, look.paper or paper_for(original.contact), TIGHTER[-1])

    def pages_after(cuts: tuple[Cut, ...]) -> int:
        resume = resume_to_send(original, result.replace(cuts=cuts))
        return len(to_pdf(lay_out(resume), tightest).pages)

    try:
        if look.pages is None or pages_after(()) <= look.pages:
            return ()
        choices = [(), *accumulate(map(tuple, cutting_order()))]
        target = max(look.pages, pages_after(choices[-1]))
        return choices[bisect_left(choices, True, key=lambda cuts: pages_after(cuts) <= target)]
    except PdfError:  # The export says so.
        return ()
