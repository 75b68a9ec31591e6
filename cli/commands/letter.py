"""`letter`: a cover letter for a finished run."""

from typing import Annotated

from typer import Argument, Option

from cli.options import Json, or_stdin
from domain.writers import Provider


def letter(
    run: Annotated[str, Argument(metavar="RUN", help="A run's id, or its output folder.")],
    words: Annotated[
        int | None,
        Option(metavar="N", help="The most words. [default: 350; answer 200; statement 800]"),
    ] = None,
    question: Annotated[
        str, Option(metavar="TEXT", help="Answer this question from an application form.")
    ] = "",
    statement: Annotated[
        bool, Option("--statement", help="Write a supporting statement, criterion by criterion.")
    ] = False,
    edit: Annotated[
        str | None, Option(metavar="FILE", help="Check your own wording, and use it; - is stdin.")
    ] = None,
    attest: Annotated[
        bool, Option("--attest", help="Vouch for what --edit says beyond your resume.")
    ] = False,
    writer: Annotated[
        Provider | None, Option(help="Who writes. [default: the run's own writer]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a cover letter for a finished run, with every sentence traced."""
    from cli.letters import edit_run_letter, write_run_letter
    from cli.terminal import Terminal
    from domain.errors import InputError
    from domain.letter import LetterOrder

    terminal = Terminal(as_json)
    if edit is None:
        if attest:
            raise InputError("--attest goes with --edit.")
        order = LetterOrder.of(words, question, statement)
        write_run_letter(terminal, run, order, writer).exit(terminal)
    if words is not None or question or statement or writer:
        raise InputError("--edit changes the latest letter, and takes only --attest.")
    edit_run_letter(terminal, run, or_stdin(edit), attest).exit(terminal)
