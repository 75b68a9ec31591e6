"""resume-your-layout.docx: the user's own file, with the tailored words in it."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from documents.exports.losses import resume_to_send
from documents.exports.your_layout import cleaning
from documents.exports.your_layout.archive import Archive
from documents.exports.your_layout.changes import apply_changes
from documents.exports.your_layout.editing import erase
from documents.exports.your_layout.paragraphs import Paragraph, paragraphs_in, read_paragraph
from documents.exports.your_layout.places import Places
from documents.exports.your_layout.private import erase_private, leaks
from documents.exports.your_layout.readback import differences
from documents.formats.docx.document import notes_of, paper_of
from documents.formats.docx.runs import RunReader
from documents.formats.docx.styles import Styles
from documents.output_folder import YOUR_LAYOUT, Rendered
from domain.errors import InputError
from domain.result import TailorResult
from domain.resume import Resume

_NOTES = ("word/footnotes.xml", "word/endnotes.xml")


def your_layout(source: bytes, original: Resume, result: TailorResult) -> Rendered:
    sent = resume_to_send(original, result)
    try:
        with ZipFile(BytesIO(source)) as zipped:
            content, unplaced, unfound = _edited(
                Archive(zipped, YOUR_LAYOUT), original, sent, result
            )
        if unfound or leaks(content, original, sent):
            return _not_written("a line that you marked private could not be taken out of it")
        faults = list(differences(content, original, sent, is_complete=not unplaced))
    except InputError as error:
        return _not_written(error.cause.rstrip("."))
    except Exception as error:  # Word files vary without end, and the other files must not be lost.
        return _not_written(f"its structure could not be followed ({type(error).__name__})")
    if unplaced:
        changes = "; ".join(unplaced)
        faults.insert(0, f"has no safe place for these changes, so make them by hand: {changes}.")
    return Rendered({YOUR_LAYOUT: content}, warnings=tuple(f"{YOUR_LAYOUT} {f}" for f in faults))


def _not_written(why: str) -> Rendered:
    warning = f"{YOUR_LAYOUT} was not written: {why}. Send resume.docx."
    return Rendered({}, stale=(YOUR_LAYOUT,), warnings=(warning,))


def _edited(
    archive: Archive, original: Resume, sent: Resume, result: TailorResult
) -> tuple[bytes, list[str], bool]:
    """The file, the changes that have no place in it, and whether a private line was not found."""
    paths = [archive.main, *archive.shown_margins()]
    places = Places(original, list(_cleaned_paragraphs(archive, paths)))
    unfound = erase_private(places, original)
    for each in original.left_out:
        if each.reason == "placeholder" and (prompt := places.finder.take(each.text, whole=True)):
            erase(prompt)
    unplaced = list(apply_changes(places, original, sent, result))
    for paragraph in reversed(places.paragraphs):
        paragraph.save()
    for path in (*paths, *_NOTES):
        if (root := archive.part(path)) is not None:
            cleaning.copy_text_boxes(root)
            if path in _NOTES:
                cleaning.remove_unused_notes(root, archive.package.body)
    return archive.saved(), unplaced, unfound


def _cleaned_paragraphs(archive: Archive, paths: list[str]) -> Iterator[Paragraph]:
    package = archive.package
    styles = Styles(package.part("styles.xml"))
    roots = {path: root for path in (*paths, *_NOTES) if (root := archive.part(path)) is not None}
    paper = paper_of(package.body, list(roots.values()))
    notes = notes_of(package, styles)
    for path, root in roots.items():
        reader = partial(RunReader, styles, package.targets(path), paper, notes)
        cleaning.accept_changes(root)
        cleaner = reader()
        for element in list(paragraphs_in(root)):
            cleaning.remove_unseen(element, cleaner)
        if path in paths:
            read = partial(read_paragraph, reader=reader(), relate=partial(archive.relate, path))
            yield from map(read, list(paragraphs_in(root)))
