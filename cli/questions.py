"""Ask the user about gaps: the honest way to raise a score."""

from collections.abc import Sequence
from contextlib import suppress

from app.gaps import Gaps
from app.wording import counted
from cli.terminal import Terminal
from domain.answers import Answer, Question
from domain.resume import Position

FEWEST_WORDS = 3


class _Stop(Exception):
    """The user has quit, or the input has ended."""


def ask_about_gaps(terminal: Terminal, gaps: Gaps) -> int:
    """How many questions were answered. Each answer is saved as soon as it is given."""
    if not gaps.questions or not gaps.resume.positions:
        terminal.say("There are no open questions about gaps.")
        return 0
    terminal.say(f"{counted(len(gaps.questions), 'gap')} to ask about. Enter skips one; q stops.")
    answered = 0
    with suppress(_Stop):
        while gaps.questions:
            question = gaps.questions.pop(0)
            terminal.say(f"\nThe posting asks: {question.requirement}", "dim")
            if answer := _answer(terminal, question, gaps.resume.history):
                gaps.answer(answer)
                answered += 1
    if answered:
        terminal.say(f"\nSaved {counted(answered, 'answer')} in {gaps.file.path}.")
    return answered


def _answer(terminal: Terminal, question: Question, history: Sequence[Position]) -> Answer | None:
    prompt = f'Do you have experience with "{question.skill}"? [y/n]'
    while (reply := _ask(terminal, prompt).lower()) not in ("", "y", "yes", "n", "no"):
        terminal.say("Answer y or n, press Enter to skip, or q to stop.")
    if reply.startswith("n"):
        return Answer(skill=question.skill, used=False)
    position = _position(terminal, history) if reply else None
    did = _deed(terminal) if position else ""
    return Answer.yes(question.skill, position, did) if position and did else None


def _position(terminal: Terminal, history: Sequence[Position]) -> Position | None:
    if len(history) == 1:
        return history[0]
    for number, position in enumerate(history, 1):
        terminal.say(f"  {number}. {position.name}  {position.period.label}")
    by_number = {str(number): position for number, position in enumerate(history, 1)}
    while reply := _ask(terminal, f"In which job? [1-{len(history)}]").lower():
        named = [position for position in history if reply in position.name.lower()]
        if chosen := by_number.get(reply.removeprefix("p")) or (len(named) == 1 and named[0]):
            return chosen
        terminal.say("Give the job's number, or press Enter to skip.")
    return None


def _deed(terminal: Terminal) -> str:
    prompt = "What did you do? One line, as it would stand on your resume:"
    while 0 < len((reply := _ask(terminal, prompt)).split()) < FEWEST_WORDS:
        terminal.say('Say a little more, such as "Built weekly sales reports for 4 managers".')
    return " ".join(reply.split())


def _ask(terminal: Terminal, prompt: str) -> str:
    reply = terminal.ask(prompt)
    if not terminal.interactive:
        terminal.say(reply or "")
    if reply is None or reply.lower() in ("q", "quit"):
        raise _Stop
    return reply
