"""Reading the edited file as any resume is read, and comparing it with the tailored resume."""

from collections.abc import Iterator

from documents.exports.losses import printable_lines, quoted
from documents.formats.conservation import squashed
from documents.formats.docx.document import read_docx
from documents.output_folder import YOUR_LAYOUT
from documents.resumes.layout.conservation import tokens, with_remainder
from domain.resume import Resume


def differences(content: bytes, original: Resume, sent: Resume, is_complete: bool) -> Iterator[str]:
    """If some changes had no place, they are named already, and so are not looked for."""
    document = read_docx(content, YOUR_LAYOUT)
    if not is_complete:
        return
    lines = [block.plain for block in document.blocks]
    text, words = squashed(" ".join(lines)), set(tokens(" ".join(lines)))
    urls = {link.url for block in document.blocks for link in block.links}
    words.update(token for url in urls for token in tokens(url))
    own = set(printable_lines(original))

    def is_there(line: str) -> bool:
        """The reader may have put one of the user's own lines together from several places."""
        return squashed(line) in text or (line in own and words.issuperset(tokens(line)))

    if lacking := [line for line in printable_lines(sent) if not is_there(line)]:
        yield f"lacks these lines: {quoted(lacking)}."
    if lost := [link.url for link in sent.all_links if link.url not in urls]:
        yield f"lacks these links: {', '.join(lost)}."
    remainder = with_remainder(sent.replace(left_out=()), lines).left_out
    if extra := [each.text for each in remainder if each.reason == "unread"]:
        yield f"also holds these lines, which the tailored resume does not: {quoted(extra)}."
