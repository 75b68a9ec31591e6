"""`revise`: change a line before sending."""

from typing import Annotated

from typer import Argument, Option

from cli.options import Json, Pages, PaperSize, Theme
from domain.writers import Provider


def revise(
    run: Annotated[str, Argument(metavar="RUN", help="A run's id, or its output folder.")],
    line: Annotated[
        str | None,
        Argument(
            metavar="[LINE]",
            help="P1-B2, P1, summary, headline or sections. [default: each line]",
        ),
    ] = None,
    hint: Annotated[
        str, Argument(metavar="[HINT]", help='A wish for --redo, such as "lead with the result".')
    ] = "",
    text: Annotated[str | None, Option(help="Your own wording for the line.")] = None,
    attest: Annotated[
        bool, Option("--attest", help="Vouch for --text that goes beyond your resume.")
    ] = False,
    revert: Annotated[
        bool, Option("--revert", help="Go back to your resume's own words for the line.")
    ] = False,
    redo: Annotated[bool, Option("--redo", help="Have the line written again.")] = False,
    drop: Annotated[bool, Option("--drop", help="Take the line out.")] = False,
    move: Annotated[
        int | None, Option(metavar="N", help="Make the bullet number N of its position.")
    ] = None,
    add: Annotated[
        int | None, Option(metavar="N", help="Put back the position's left-out fact N.")
    ] = None,
    undo: Annotated[bool, Option("--undo", help="Take back the run's last change.")] = False,
    pages: Pages = None,
    theme: Theme = None,
    paper: PaperSize = None,
    writer: Annotated[
        Provider | None,
        Option(help="Who writes for --redo. [default: the run's own writer]"),
    ] = None,
    as_json: Json = False,
) -> None:
    """Change, move or drop a line of a finished run, under the same rules. Or change its look."""
    from cli.revising import ReviseFlags, revise_run
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    flags = ReviseFlags(
        line, text, attest, revert, redo, hint, undo, drop, move, add, pages, theme, paper
    )
    revise_run(terminal, run, flags, writer).exit(terminal)
