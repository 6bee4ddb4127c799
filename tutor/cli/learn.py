"""Commands for the student."""

import os
import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from problem_bank.errors import InputError
from problem_bank.marking.verdict import LONGEST_ANSWER
from tutor.cli.bank import Seed
from tutor.cli.output import print_blocks

if TYPE_CHECKING:
    from tutor.chat.conversation import Conversation

Plain = Annotated[bool, typer.Option("--plain", help="Plain lines of text, for screen readers and pipes.")]


def practice(
    start: Annotated[str | None, typer.Argument(metavar="[KIND|ID]", help="A kind, or one problem's id.")] = None,
    seed: Seed = None,
    plain: Plain = False,
) -> None:
    """Open the tutor, on one kind or one problem if you name it."""

    def begin() -> "Conversation":
        from tutor.chat.conversation import Conversation

        return Conversation(secrets.randbelow(1_000_000) if seed is None else seed, start)

    has_screen = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if plain or not has_screen:
        from tutor.cli.plain import converse

        converse(begin())
    else:
        from tutor.tui.app import run

        run(begin)


def ask(question: Annotated[list[str], typer.Argument(metavar='"QUESTION"', help="In your own words.")]) -> None:
    """Answer a question about regression."""
    from tutor.chat.questions import Questions

    text = " ".join(question)
    if not 0 < len(text.strip()) <= LONGEST_ANSWER:
        raise InputError(f'Ask in 1 to {LONGEST_ANSWER} characters, as in: regtutor ask "why n-2?"')
    print_blocks(Questions().answer(text, None))
